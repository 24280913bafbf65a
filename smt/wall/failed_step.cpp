// A model of an induction's step, as walls and obstacles that can be drawn.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "checker/games/wall/names.hpp"
#include "checker/language/print.hpp"
#include "smt/wall/theory.hpp"

namespace advocate::smt {
namespace {

using language::ShownValue;
using Role = Application::Role;
using wall::pointType;
using wall::wallType;

class StepModel {
 public:
  StepModel(Abstraction& a, Question& question, const Scope& scope)
      : a_(a), question_(question), scope_(scope) {}

  // Finds the walls, the calls and the squares that a claim looks at. An ∃ in it, or an unknown
  // that is none of those, is more than can be shown.
  bool gather(Node node, bool truth = true) {
    if (!seen_.emplace(node, truth).second) return true;
    const Cell cell = a_.circuit[node];
    const auto both = [&](Node part) { return gather(part, true) && gather(part, false); };
    const Application* made = a_.unknowns.behind(node);
    if (cell.gate == Gate::negation) return gather(cell.args[0], !truth);
    if (cell.gate == Gate::conjunction)
      return gather(cell.args[0], truth) && gather(cell.args[1], truth);
    if (made == nullptr) return std::ranges::all_of(cell.inputs(), both);
    if (made->role == Role::quantifier) {
      return truth && std::ranges::all_of(question_.facts(), [&](const Fact& fact) {
               const bool isExample = fact.isSkolem && fact.condition == a_.circuit.negation(node);
               return !isExample || gather(fact.formula, false);
             });
    }
    if (made->role == Role::lookup) lookups_.push_back(made);
    const bool isShown = made->role == Role::definition || made->symbol == walkSymbol(a_);
    if (isShown && std::ranges::count(calls_, made) == 0) calls_.push_back(made);
    const bool isUnderstood = isShown || made->role != Role::other || isCoded(made->type);
    return isUnderstood && !(made->helper && !isShown) && std::ranges::all_of(made->leaves, both);
  }

  // Each wish for small numbers is granted if it can be.
  bool findSmallModel() {
    if (calls_.empty() || question_.isRelaxed() || !question_.canBeTrue()) return false;
    std::array<std::vector<Node>, 3> numbers;
    for (const auto& [variable, value] : scope_)
      if (isFlat(variable->type))
        std::ranges::copy(leavesOf(value), std::back_inserter(numbers[0]));
    for (const Application* call : calls_) {
      for (std::size_t axis = 0; axis < 2 && call->type == wallType(); ++axis)
        numbers[1 + axis].push_back(call->result.parts[0].parts[axis].node);
    }
    std::vector<Node> wishes;
    for (const std::vector<Node>& some : numbers) {
      for (const Int limit : {4, 16, 256, 8'192}) {
        wishes.push_back(areSmall(some, limit));
        if (question_.canBeTrue(wishes)) break;
        wishes.pop_back();
      }
    }
    return true;
  }

  std::vector<ShownValue> values() {
    std::vector<ShownValue> shown;
    for (const auto& [variable, value] : scope_)
      if (isFlat(variable->type))
        shown.push_back({variable->name, read(value, variable->type), variable->type});
    std::ranges::stable_sort(calls_, {}, [&](const Application* call) { return indicesOf(*call); });
    std::vector<Wall> walls;
    for (const Application* call : calls_) {
      const std::string name = nameOf(*call);
      if (!isFlat(call->type) || std::ranges::count(shown, name, &ShownValue::term) > 0) continue;
      shown.push_back({name, read(call->result, call->type), call->type});
      if (call->type == wallType()) walls.push_back(wall::wallOf(shown.back().value));
    }
    for (const auto& [variable, value] : scope_) {
      if (variable->type.kind == Kind::set)
        shown.push_back(
            {variable->name, membersOf(value, Squares::Base::empty, walls), variable->type});
    }
    addObstacles(walls, shown);
    return shown;
  }

 private:
  Node areSmall(const std::vector<Node>& numbers, Int limit) {
    Circuit& c = a_.circuit;
    Node all = Node::yes;
    for (const Node number : numbers) {
      if (c[number].boolean) continue;
      all = c.both(
          all, c.both(c.lessEqual(c.number(-limit), number), c.lessEqual(number, c.number(limit))));
    }
    return all;
  }

  Value read(const Symbolic& value, const Type& type) {
    return readValue(value, type, [&](Node node) { return question_.read(node); });
  }

  std::vector<Int> indicesOf(const Application& call) {
    std::vector<Int> indices;
    for (const Node leaf : call.leaves)
      if (!a_.circuit[leaf].boolean && a_.circuit.range(leaf).low >= 0)
        indices.push_back(question_.read(leaf));
    return indices;
  }

  std::string nameOf(const Symbolic& value, const Type& type) {
    if (isNumber(type))
      return fmt::format(question_.read(value.node) < 0 ? fmt::runtime("({})") : fmt::runtime("{}"),
                         question_.read(value.node));
    const TermPtr origin = a_.origins.of(value, type);
    if (!origin) return "_";
    return origin->args.empty() ? show(*origin) : "(" + show(*origin) + ")";
  }

  std::string nameOf(const Application& call) {
    std::vector<std::string> words{call.helper ? call.helper->shortName : "wallTrace"};
    const std::array ofWalk{wall::devilType(), Type{Kind::nat}};
    for (std::size_t i = 0; i < call.args.size(); ++i)
      words.push_back(
          nameOf(call.args[i], call.helper ? call.helper->parameters[i]->type : ofWalk.at(i)));
    return fmt::format("{}", fmt::join(words, " "));
  }

  // A model says something of every square. Only those count that a wall, a step or the claim has.
  Value membersOf(const Symbolic& set, Squares::Base base, const std::vector<Wall>& walls) {
    Squares squares{base, {}};
    const auto look = [&](Point v) {
      const Symbolic square = constantOf(a_.circuit, valueOf(v), pointType());
      squares.put(v, question_.read(a_.at(set, wall::setType(), square).node) != 0);
      return squares(v);
    };
    for (const Wall& wall : walls) {
      look(wall.square);
      look(wallOutside(wall));
      if (&wall != &walls.back()) nextWall(look, wall, a_.rules().corner);
    }
    for (const Application* lookup : lookups_) {
      const Symbolic& element = lookup->args[1];
      const Symbolic& square = element.parts.size() == 1 ? element.parts[0] : element;
      const std::vector<Node> leaves = leavesOf(square);
      if (leaves.size() == 2 && !a_.circuit[leaves[0]].boolean && !a_.circuit[leaves[1]].boolean)
        look({question_.read(leaves[0]), question_.read(leaves[1])});
    }
    return valueOf(std::move(squares));
  }

  // Those of the step to each Devil's last wall, and any others of his that the claim looks at.
  void addObstacles(const std::vector<Wall>& walls, std::vector<ShownValue>& shown) {
    std::map<Symbolic, std::vector<Int>> indices;
    for (const Application* call : calls_) {
      if (call->symbol == walkSymbol(a_))
        indices[call->args[0]] = {std::max<Int>(question_.read(call->args[1].node) - 1, 0)};
    }
    for (const Application* lookup : lookups_) {
      const Application* list = a_.unknowns.behind(lookup->args[0].node);
      if (list == nullptr || list->symbol != burnsSymbol(a_)) continue;
      const Int rounds = question_.read(list->args[1].node);
      if (rounds > 0)
        indices[list->args[0]].push_back(checked::multiply(rounds - 1, a_.rules().steps));
    }
    for (const auto& [devil, its] : indices) {
      std::vector<Value> seen;
      for (const Int i : its) {
        const Value members = membersOf(traceObstaclesOf(a_, devil, a_.circuit.number(i)),
                                        Squares::Base::left, walls);
        if (std::ranges::count(seen, members) > 0) continue;
        shown.push_back({fmt::format("traceObstacles {} {}", nameOf(devil, wall::devilType()), i),
                         seen.emplace_back(members), wall::setType()});
      }
    }
  }

  Abstraction& a_;
  Question& question_;
  const Scope& scope_;
  std::set<std::pair<Node, bool>> seen_;
  std::vector<const Application*> calls_;
  std::vector<const Application*> lookups_;
};

}  // namespace

std::optional<engines::FailedStep> stepShown(Abstraction& a, Question& question, const Scope& scope,
                                             const Variable& number,
                                             const std::array<Node, 2>& claims) {
  StepModel model(a, question, scope);
  if (!model.gather(claims[0]) || !model.gather(claims[1]) || !model.findSmallModel())
    return std::nullopt;
  engines::FailedStep step{number.name, 0, model.values()};
  step.falseAt =
      question.read(std::ranges::find(scope, &number, &Scope::value_type::first)->second.node);
  std::erase_if(step.values, [&](const ShownValue& shown) { return shown.term == number.name; });
  return step;
}

}  // namespace advocate::smt
