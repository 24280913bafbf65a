#include "checker/claims/read/syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "checker/claims/read/limits.hpp"

namespace advocate::claims {

void checkNesting(int depth, const Place& place) {
  if (depth > limits::nesting)
    throw Unsupported(
        place, fmt::format("the nesting is deeper than the limit of {} levels", limits::nesting));
}

SyntaxPtr makeSyntax(Syntax syntax) {
  const auto contain = [&](const SyntaxPtr& part) {
    syntax.depth = std::max(syntax.depth, part->depth + 1);
  };
  std::for_each(syntax.parts.begin(), syntax.parts.end(), contain);
  for (const Alternative& alternative : syntax.alternatives) {
    std::for_each(alternative.patterns.begin(), alternative.patterns.end(), contain);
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

bool isHarmlessClass(Cursor type) {
  if (type.peek().isName() && type.peek(1).is(":")) {
    type.next();
    type.next();
  }
  while (type.accept("∀")) {
    while (!type.done() && !type.accept(",")) type.skipGroup();
  }
  constexpr std::array<std::string_view, 13> harmless{
      "Decidable", "DecidableEq", "DecidablePred", "DecidableRel", "Inhabited", "Nonempty", "Repr",
      "ToString",  "Hashable",    "Fintype",       "Finite",       "Countable", "Infinite"};
  const std::string head = type.next().text;
  while (!type.done() && !type.peek().isAny({":=", "where", "|"})) {
    if (type.peek().is("→")) return false;
    type.skipGroup();
  }
  return std::find(harmless.begin(), harmless.end(), head) != harmless.end();
}

}  // namespace advocate::claims
