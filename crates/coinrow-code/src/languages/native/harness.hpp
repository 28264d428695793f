// Calls the user's function on each line of coinrow.cases, and writes coinrow.answers.
// It comes before the user's code, out of reach of their macros, and needs only C++14.
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace coinrow_harness {

using Values = std::vector<long long>;
struct row {};
struct count {};
struct signs {};

// Of the overloads that compile, the one with the highest rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

inline std::string text(bool answer) { return answer ? "true" : "false"; }
inline std::string text(const std::string& answer) { return answer; }
inline std::string text(const char* answer) { return answer; }
template <class Number> auto text(Number answer) -> decltype(std::to_string(answer)) {
    const long long whole = static_cast<long long>(answer);
    return answer == static_cast<Number>(whole) ? std::to_string(whole) : std::to_string(answer);
}

template <class Class> std::unique_ptr<Class> fresh() { return std::make_unique<Class>(); }

#define COINROW_SHAPE(rank, ...)                                                             \
    template <class F, class T>                                                              \
    auto with_row(F f, std::vector<T> coins, int n, Rank<rank>) -> decltype(text(f(__VA_ARGS__))) { \
        static_cast<void>(n);                                                                \
        return text(f(__VA_ARGS__));                                                         \
    }
COINROW_SHAPE(4, coins)
COINROW_SHAPE(3, coins, n)
COINROW_SHAPE(2, n, coins)
COINROW_SHAPE(1, coins.data(), n)
COINROW_SHAPE(0, n, coins.data())
#undef COINROW_SHAPE

#define COINROW_ELEMENT(rank, Element)                                                       \
    template <class F>                                                                       \
    auto call(F f, const Values& values, row, Rank<rank>)                                    \
        -> decltype(with_row(f, std::vector<Element>(), 0, Rank<4>())) {                     \
        const std::vector<Element> coins(values.begin(), values.end());                      \
        return with_row(f, coins, static_cast<int>(values.size()), Rank<4>());               \
    }
COINROW_ELEMENT(3, int)
COINROW_ELEMENT(2, long long)
COINROW_ELEMENT(1, long)
#undef COINROW_ELEMENT

template <class F> auto call(F f, const Values& values, count, Rank<1>) -> decltype(text(f(1LL))) {
    return text(f(values[0]));
}

template <class F>
auto call(F f, const Values& values, signs, Rank<1>) -> decltype(text(f(std::declval<std::string&>()))) {
    std::string state;
    for (const long long value : values) state += value == 0 ? '-' : '+';
    return text(f(state));
}

template <class F, class Kind> std::string call(F, const Values&, Kind, Rank<0>) {
    static_assert(!std::is_same<F, F>::value, "coinrow cannot call this function");
    return "";
}

template <class Kind, class F> int serve(F f) {
    std::FILE* cases = std::fopen("coinrow.cases", "r");
    std::FILE* answers = std::fopen("coinrow.answers", "w");
    // What is printed before a crash must not stay in a buffer.
    if (std::getenv("COINROW_PRINTS") != nullptr) std::setvbuf(stdout, nullptr, _IONBF, 0);
    int n = 0;
    while (cases != nullptr && answers != nullptr && std::fscanf(cases, "%d", &n) == 1) {
        Values values(static_cast<std::size_t>(n));
        for (long long& value : values) {
            if (std::fscanf(cases, "%lld", &value) != 1) return 1;
        }
        std::fprintf(answers, "%s\n", call(f, values, Kind(), Rank<3>()).c_str());
        std::fflush(answers);
    }
    return 0;
}

}  // namespace coinrow_harness
