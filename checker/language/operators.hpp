// Lean's infix operators, with the precedences that Lean gives them.
#pragma once

#include <array>
#include <string_view>

#include "checker/language/term.hpp"

namespace advocate::language {

namespace precedence {
constexpr int arrow = 25;
constexpr int product = 35;
constexpr int negated = 40;  ///< Of what follows `¬` and `!`.
constexpr int minus = 75;
constexpr int lead = 1022;  ///< Of an application, and of `∀`, `if`, `let` and `match`.
constexpr int argument = 1023;
constexpr int atom = 1024;
}  // namespace precedence

struct Infix {
  std::string_view symbol;
  Op op;
  int level;
  int left;  ///< The least precedence of each operand.
  int right;
  bool boolean = false;  ///< It gives a `Bool`.
};

inline constexpr std::array<Infix, 24> infixes{{
    {"↔", Op::iff, 20, 21, 21},         {"→", Op::implies, 25, 26, 25},
    {"∨", Op::disjunction, 30, 31, 30}, {"||", Op::disjunction, 30, 30, 31, true},
    {"∧", Op::conjunction, 35, 36, 35}, {"&&", Op::conjunction, 35, 35, 36, true},
    {"=", Op::equal, 50, 51, 51},       {"==", Op::equal, 50, 51, 51, true},
    {"≠", Op::notEqual, 50, 51, 51},    {"!=", Op::notEqual, 50, 51, 51, true},
    {"<", Op::less, 50, 51, 51},        {"≤", Op::lessEqual, 50, 51, 51},
    {">", Op::greater, 50, 51, 51},     {"≥", Op::greaterEqual, 50, 51, 51},
    {"∈", Op::member, 50, 50, 50},      {"∉", Op::notMember, 50, 50, 50},
    {"⊆", Op::subset, 50, 51, 51},      {"+", Op::add, 65, 65, 66},
    {"-", Op::subtract, 65, 65, 66},    {"++", Op::append, 65, 65, 66},
    {"::", Op::cons, 67, 68, 67},       {"*", Op::multiply, 70, 70, 71},
    {"/", Op::divide, 70, 70, 71},      {"%", Op::modulo, 70, 70, 71},
}};

}  // namespace advocate::language
