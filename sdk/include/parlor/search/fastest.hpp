// Runs a function as compiled for AVX2 on the processors that have it.
#pragma once

namespace parlor {

#ifdef __x86_64__
namespace detail {
/// `flatten` copies the function and all that it calls in here, under this instruction set.
template <auto function, class... Arguments>
[[gnu::target("avx2,bmi,popcnt"), gnu::flatten]] auto with_avx2(Arguments&... arguments) {
  return function(arguments...);
}
}  // namespace detail
#endif

/// Calls `function`, whose plain loops then use the widest vectors that the processor has. Unlike
/// `target_clones`, it needs nothing of the system's loader.
template <auto function, class... Arguments>
auto fastest(Arguments&... arguments) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) {
    return detail::with_avx2<function>(arguments...);
  }
#endif
  return function(arguments...);
}

}  // namespace parlor
