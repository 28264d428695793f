// Stands in for a library that is not installed. Its types can be named, as in an alias, but not used.
#if defined(__cplusplus) && !defined(COINROW_ABSENT)
#define COINROW_ABSENT
namespace atcoder {
template <int Modulus> struct static_modint;
template <int Id> struct dynamic_modint;
using modint998244353 = static_modint<998244353>;
using modint1000000007 = static_modint<1000000007>;
using modint = dynamic_modint<-1>;
template <class T> struct fenwick_tree;
struct dsu;
}  // namespace atcoder
namespace boost {
namespace multiprecision {
struct cpp_int;
struct int128_t;
struct cpp_dec_float_50;
struct cpp_dec_float_100;
}  // namespace multiprecision
}  // namespace boost
#endif
