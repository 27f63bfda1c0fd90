// Static checks that today's abi.h still means what a frozen one did. The frozen header is read
// with `frozen_` and `FROZEN_` in place of its prefixes, and Compatibility.cmake lists its names.
#pragma once

#include <cstddef>
#include <string_view>
#include <type_traits>

#include <parlor/abi.h>

/// The type that stands today where the frozen header had `Type`.
template <class Type>
struct Today : std::type_identity<Type> {};
template <class Type>
using TodayOf = typename Today<Type>::type;

template <class Type>
struct Today<const Type> : std::type_identity<const TodayOf<Type>> {};
template <class Type>
struct Today<Type*> : std::type_identity<TodayOf<Type>*> {};
template <class Answer, class... Arguments>
struct Today<Answer(Arguments...)> : std::type_identity<TodayOf<Answer>(TodayOf<Arguments>...)> {};
template <class Type, std::size_t count>
struct Today<Type[count]> : std::type_identity<TodayOf<Type>[count]> {};

/// Only a struct that says its own size may grow.
template <class Frozen, class Present>
constexpr bool size_is_compatible =
    sizeof(Present) == sizeof(Frozen) ||
    (sizeof(Present) > sizeof(Frozen) && requires { &Frozen::size; });

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names, not expressions.
#define SAME_TYPE(name) \
  template <>           \
  struct Today<frozen_##name> : std::type_identity<parlor_##name> {}

#define SAME_SIZE(name) static_assert(size_is_compatible<frozen_##name, parlor_##name>)

#define SAME_FIELD(name, field)                                           \
  static_assert(                                                          \
      offsetof(frozen_##name, field) == offsetof(parlor_##name, field) && \
      std::is_same_v<TodayOf<decltype(frozen_##name::field)>, decltype(parlor_##name::field)>)

#define SAME_FUNCTION(name) \
  static_assert(std::is_same_v<TodayOf<decltype(frozen_##name)>, decltype(parlor_##name)>)

#define SAME_NUMBER(name) static_assert(int{FROZEN_##name} == int{PARLOR_##name})

#define SAME_TEXT(name) static_assert(std::string_view(FROZEN_##name) == PARLOR_##name)
// NOLINTEND(bugprone-macro-parentheses)
