// The standard headers that solutions use, for compilers without GCC's header of this name.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
#if __cplusplus >= 201703L
#include <optional>
#include <string_view>
#include <variant>
#endif
#if __cplusplus >= 202002L && __has_include(<ranges>)
#include <bit>
#include <ranges>
#include <span>
#endif

#ifdef _LIBCPP_VERSION
// libc++ keeps this name for unsigned numbers, or lacks it.
namespace std {
template <class T> T coinrow_gcd(T a, T b) { return b == 0 ? a : coinrow_gcd<T>(b, a % b); }
}  // namespace std
#define __gcd coinrow_gcd
#endif
