// What a good contestant would write: a buffered reader and the linear method, or the
// textbook table. Usage: peers either-end|one-end|textbook|anywhere|half < FILE. Prints first's
// margin, or for the last two the Grundy value.
// Compile with -DWIDE for values whose sums need more than 64 bits.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>

#ifdef WIDE
__extension__ using Score = __int128;
#else
using Score = long long;
#endif

static char buffer[1 << 16];
static std::size_t position = 0, filled = 0;

static inline int next_byte() {
    if (position == filled) {
        filled = std::fread(buffer, 1, sizeof buffer, stdin);
        position = 0;
        if (filled == 0) return EOF;
    }
    return buffer[position++];
}

static inline bool next_coin(long long& coin) {
    int byte = next_byte();
    while (byte != EOF && byte != '-' && byte < '0') byte = next_byte();
    if (byte == EOF) return false;
    const bool negative = byte == '-';
    if (negative) byte = next_byte();
    for (coin = 0; byte >= '0'; byte = next_byte()) coin = coin * 10 + (byte - '0');
    if (negative) coin = -coin;
    return true;
}

static std::vector<long long> all_coins() {
    std::vector<long long> coins;
    for (long long coin = 0; next_coin(coin);) coins.push_back(coin);
    return coins;
}

static Score fusion() {
    std::vector<Score> stack;
    for (long long coin = 0; next_coin(coin);) {
        Score value = coin;
        while (stack.size() >= 2 && stack.back() >= value && stack.back() >= stack[stack.size() - 2]) {
            value += stack[stack.size() - 2] - stack.back();
            stack.pop_back();
            stack.pop_back();
        }
        stack.push_back(value);
    }
    Score margin = 0;
    std::size_t left = 0, right = stack.size();
    for (bool first = true; left < right; first = !first) {
        const Score taken = stack[left] >= stack[right - 1] ? stack[left++] : stack[--right];
        margin += first ? taken : -taken;
    }
    return margin;
}

static Score one_end() {
    const std::vector<long long> coins = all_coins();
    Score margin = 0, taking_one = 0;
    for (auto coin = coins.rbegin(); coin != coins.rend(); ++coin) {
        const Score taking_two = *coin + taking_one;
        taking_one = *coin - margin;
        margin = std::max(taking_one, taking_two);
    }
    return margin;
}

static Score textbook() {
    const std::vector<long long> coins = all_coins();
    std::vector<Score> margins(coins.size() + 1);
    for (std::size_t len = 1; len <= coins.size(); len++) {
        for (std::size_t x = 0; x + len <= coins.size(); x++) {
            margins[x] = std::max(coins[x] - margins[x + 1], coins[x + len - 1] - margins[x]);
        }
    }
    return margins[0];
}

// Take 3 adjacent coins from anywhere. A split and its mirror image have one value.
static Score anywhere(bool skips_mirrors) {
    const std::size_t count = static_cast<std::size_t>(all_coins().at(0));
    std::vector<std::size_t> seen_at(1 << 16);
    std::vector<unsigned short> values(count + 1);
    for (std::size_t len = 3; len <= count; len++) {
        const std::size_t last = skips_mirrors ? (len - 3) / 2 : len - 3;
        for (std::size_t left = 0; left <= last; left++) seen_at[values[left] ^ values[len - 3 - left]] = len;
        while (seen_at[values[len]] == len) values[len]++;
    }
    return values[count];
}

static void print(Score size) {
    if (size >= 10) print(size / 10);
    std::putchar('0' + static_cast<int>(size % 10));
}

int main(int count, char** arguments) {
    if (count != 2) return 2;
    const char* method = arguments[1];
    const Score margin = !std::strcmp(method, "one-end")    ? one_end()
                         : !std::strcmp(method, "textbook") ? textbook()
                         : !std::strcmp(method, "anywhere") ? anywhere(false)
                         : !std::strcmp(method, "half")     ? anywhere(true)
                                                            : fusion();
    if (margin < 0) std::putchar('-');
    print(margin < 0 ? -margin : margin);
    std::putchar('\n');
}
