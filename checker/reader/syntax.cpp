#include "checker/reader/syntax.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "checker/reader/limits.hpp"

namespace advocate::reader {

void checkNesting(int depth, const Place& place) {
  if (depth > limits::nesting)
    throw Unsupported(
        place, fmt::format("the nesting is deeper than the limit of {} levels", limits::nesting));
}

SyntaxPtr makeSyntax(Syntax syntax) {
  const auto contain = [&](const SyntaxPtr& part) {
    syntax.depth = std::max(syntax.depth, part->depth + 1);
  };
  std::ranges::for_each(syntax.parts, contain);
  for (const Alternative& alternative : syntax.alternatives) {
    std::ranges::for_each(alternative.patterns, contain);
    contain(alternative.body);
  }
  checkNesting(syntax.depth, syntax.place);
  return std::make_shared<const Syntax>(std::move(syntax));
}

SyntaxPtr quantified(Op quantifier, const std::vector<Binder>& binders, SyntaxPtr body) {
  std::for_each(binders.rbegin(), binders.rend(), [&](const Binder& binder) {
    body =
        makeSyntax({Form::quantifier, binder.place, {binder.type, body}, binder.name, quantifier});
  });
  return body;
}

}  // namespace advocate::reader
