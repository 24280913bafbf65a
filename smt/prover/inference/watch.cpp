#include "smt/prover/inference/watch.hpp"

#include "checker/games/wall/names.hpp"
#include "checker/language/build.hpp"
#include "checker/language/rewrite.hpp"
#include "smt/prover/sums.hpp"
#include "smt/wall/theory.hpp"

namespace advocate::smt {
namespace {

using language::mentionOf;

constexpr std::size_t mostTracks = 4;
constexpr Int highestOrder = 3;

struct Descent {
  std::size_t position = 0;
  Int order = 1;  // How far back the helper looks.
  std::set<std::size_t> changed;
};

// Found by unfolding the helper once, since patterns give new names to what it passes on.
std::optional<Descent> descentOf(Abstraction& a, const Application& call) {
  if (!call.helper) return Descent{1};
  for (std::size_t position = 0; position < call.args.size(); ++position) {
    if (call.helper->parameters[position]->type.kind != Kind::nat) continue;
    Application any = call;
    for (std::size_t i = 0; i < any.args.size(); ++i)
      any.args[i] = a.unknowns.anyValue(call.helper->parameters[i]->type);
    const Node start = any.args[position].node;
    any.args[position].node = a.circuit.add(start, highestOrder);
    std::optional<Descent> descent = Descent{position};
    std::vector<Fact> parts;
    for (const Node leaf : leavesOf(a.unfolded(any.helper, any.args))) parts.push_back({leaf});
    for (const Application* inner : callsIn(a, parts)) {
      if (inner->symbol != call.symbol || !descent) continue;
      for (std::size_t i = 0; i < any.args.size(); ++i)
        if (i != position && inner->args[i] != any.args[i]) descent->changed.insert(i);
      const Sum gap = sumOf(a.circuit, inner->args[position].node).plus({{{start, 1}}}, -1);
      descent->order = std::max(descent->order, highestOrder - gap.constant);
      if (!gap.terms.empty() || gap.constant >= highestOrder) descent.reset();
    }
    if (descent) return descent;
  }
  return std::nullopt;
}

// Every value of a Boolean or of a pair of them, and none of any other type.
std::vector<TermPtr> flagValuesOf(const Type& type) {
  if (type.kind == Kind::boolean)
    return {language::literalOf(type.kind, 0, {}), language::literalOf(type.kind, 1, {})};
  if (type != wall::sideType() || type.declared) return {};
  std::vector<TermPtr> values;
  for (const TermPtr& first : flagValuesOf(type.parts[0]))
    for (const TermPtr& second : flagValuesOf(type.parts[1]))
      values.push_back(language::termOf(Op::pair, type, {first, second}, {}));
  return values;
}

void addParts(const TermPtr& whole, std::vector<TermPtr>& parts) {
  const Type& type = whole->type;
  if (type.declared && type.declared->constructors[0].data.size() == 1) {
    Term field = *whole;
    field.type = type.declared->constructors[0].data[0];
    return addParts(std::make_shared<Term>(field), parts);
  }
  const std::vector<TermPtr> values = flagValuesOf(type);
  for (const TermPtr& value : values)
    parts.push_back(language::propositionOf(Op::equal, {whole, value}));
  if (isNumber(type)) parts.push_back(whole);
  if (type.kind != Kind::pair || !values.empty()) return;
  addParts(language::termOf(Op::first, type.parts[0], {whole}, {}), parts);
  addParts(language::termOf(Op::second, type.parts[1], {whole}, {}), parts);
}

// Nothing, if an argument has no term.
std::optional<Track> trackOf(Abstraction& a, const Application& call, const Descent& descent,
                             const TermPtr& index) {
  const Builtin& walk = wall::named("wallTrace");
  Term made{call.helper ? Op::call : Op::builtin,
            call.helper ? call.helper->body->type : call.type};
  made.helper = call.helper;
  made.builtin = call.helper ? nullptr : &walk;
  Track track{nullptr, call.symbol, descent.position};
  for (std::size_t i = 0; i < call.args.size(); ++i) {
    const Type& type = call.helper ? call.helper->parameters[i]->type : walk.parameters[i];
    if (descent.changed.contains(i)) {
      track.accumulators[i] = std::make_shared<const Variable>(*call.helper->parameters[i]);
      made.args.push_back(mentionOf(track.accumulators[i], {}));
    } else {
      made.args.push_back(i == descent.position ? index : a.origins.of(call.args[i], type));
    }
    if (!made.args.back()) return std::nullopt;
  }
  track.call = std::make_shared<Term>(std::move(made));
  return track;
}

}  // namespace

std::vector<const Application*> callsIn(Abstraction& a, std::span<const Fact> facts) {
  std::vector<const Application*> calls;
  for (const Fact& fact : facts) {
    for (const Node node : a.unknowns.cone({&fact.formula, 1})) {
      const Application* made = a.unknowns.behind(node);
      if (made == nullptr || std::ranges::count(calls, made) > 0) continue;
      if (made->role == Application::Role::definition || made->symbol == walkSymbol(a))
        calls.push_back(made);
    }
  }
  return calls;
}

Watch watchOf(Abstraction& a, const language::Spine& spine, const Scope& scope,
              std::span<const Fact> facts) {
  Watch watch{std::make_shared<const Variable>(Variable{"k", {Kind::nat}})};
  const TermPtr index = mentionOf(watch.index, {});
  // A function that is passed to a recursion needs a term too.
  anySubterm(*spine.conclusion, [&](const Term& term) {
    for (const TermPtr& arg : term.args)
      if (is(*arg, General::lambda)) attempt([&] { a.origins.note(a.evaluate(arg, scope), arg); });
    return false;
  });
  std::set<std::pair<Int, Args>> seen;
  std::vector<TermPtr> parts;
  for (const Application* call : callsIn(a, facts)) {
    const std::optional<Descent> descent = descentOf(a, *call);
    if (!descent || watch.tracks.size() == mostTracks) continue;
    Args fixed = call->args;
    for (const std::size_t i : descent->changed) fixed[i] = {};
    const TermPtr at = a.origins.of(std::exchange(fixed[descent->position], {}), index->type);
    for (const auto& [variable, value] : scope)
      if (at && mentions(*at, variable)) watch.indices.insert(variable);
    const std::optional<Track> track = trackOf(a, *call, *descent, index);
    if (!track || !seen.emplace(call->symbol, fixed).second) continue;
    if (watch.tracks.empty()) watch.claimed = at;
    watch.tracks.push_back(*track);
    addParts(track->call, parts);
    for (Int ahead = 1; ahead < descent->order; ++ahead) {
      const TermPtr later = language::termOf(
          Op::add, index->type, {index, language::literalOf(Kind::nat, ahead, {})}, {});
      addParts(substitute(track->call, {{watch.index.get(), later}}), parts);
    }
  }
  watch.quantities = {index};
  for (const Link& link : spine.links)
    if (link.variable && !watch.indices.contains(link.variable.get()))
      addParts(mentionOf(link.variable, {}), watch.quantities);
  for (const Track& track : watch.tracks)
    for (const auto& [position, variable] : track.accumulators)
      addParts(mentionOf(variable, {}), watch.quantities);
  watch.firstPart = watch.quantities.size();
  watch.quantities.insert(watch.quantities.end(), parts.begin(), parts.end());
  watch.firstGoal = watch.quantities.size();
  if (!watch.claimed || watch.claimed->op != Op::variable) return watch;
  parts.clear();
  splitConjuncts(substitute(spine.conclusion, {{watch.claimed->variable.get(), index}}), parts);
  std::ranges::copy_if(parts, std::back_inserter(watch.quantities), [](const TermPtr& part) {
    return !anyUnfolded(*part, language::isQuantifier);
  });
  return watch;
}

}  // namespace advocate::smt
