#include "smt/windows.hpp"

#include <set>
#include <unordered_map>

namespace advocate::smt {

namespace {

constexpr Int widestWindow = 300;
constexpr Interval nothing{Interval::infinity, -Interval::infinity};

// What a number may be: within `plain`, or one variable, with a sign, plus an offset.
struct Forms {
  Interval plain = nothing;
  std::map<std::pair<Node, Int>, Interval> offsets;

  void add(const Forms& more) {
    plain = hull(plain, more.plain);
    for (const auto& [signedVariable, offset] : more.offsets) {
      Interval& all = offsets.try_emplace(signedVariable, nothing).first->second;
      all = hull(all, offset);
    }
  }
};

class WindowFinder {
 public:
  explicit WindowFinder(const Circuit& circuit) : c_(circuit) {}

  void visit(Node node) {
    const Cell& cell = c_[node];
    const auto [a, b, c] = cell.args;
    if (cell.gate == Gate::variable && !cell.boolean) {
      windows_.emplace(node, cell.range.high - cell.range.low <= few ? cell.range : nothing);
      if (windows_.at(node).isEmpty()) forms_[node].offsets[{node, 1}] = Interval::of(0);
    }
    if (std::ranges::none_of(cell.inputs(), [&](Node arg) { return forms_.contains(arg); })) return;
    const bool selects = cell.gate == Gate::min || cell.gate == Gate::max;
    if (cell.gate == Gate::equal || cell.gate == Gate::lessEqual || selects) {
      for (const auto& [signedVariable, offset] : summed(a, b, -1).offsets) {
        Interval& window = windows_.at(signedVariable.first);
        window = hull(window, Interval::of(-signedVariable.second) * offset + Interval{-1, 1});
      }
    }
    if (cell.gate == Gate::add || cell.gate == Gate::subtract) {
      forms_[node] = summed(a, b, cell.gate == Gate::add ? 1 : -1);
    } else if (cell.gate == Gate::multiply && c_.constant(b) == -1) {
      forms_[node] = summed(Node::no, a, -1);
    } else if (selects || cell.gate == Gate::ifThenElse) {
      Forms either = formsOf(b);
      either.add(formsOf(selects ? a : c));
      forms_[node] = std::move(either);
    } else if (!cell.boolean || cell.gate == Gate::inSet || cell.gate == Gate::atom) {
      for (const Node arg : cell.inputs()) giveUpOn(formsOf(arg));
    }
  }

  std::map<Node, Interval> windows() {
    for (auto& [variable, window] : windows_) {
      const Interval own = c_.range(variable);
      if (window.isEmpty()) window = Interval::of(0);
      window = {std::clamp(window.low, own.low, own.high),
                std::clamp(window.high, own.low, own.high)};
    }
    std::erase_if(windows_, [](const auto& entry) {
      return !entry.second.isFinite() || entry.second.high - entry.second.low > widestWindow;
    });
    return windows_;
  }

 private:
  static constexpr Int few = 64;

  [[nodiscard]] Forms formsOf(Node node) const {
    const auto known = forms_.find(node);
    return known != forms_.end() ? known->second : Forms{c_.range(node)};
  }

  void giveUpOn(const Forms& forms) {
    for (const auto& [signedVariable, offset] : forms.offsets)
      windows_.at(signedVariable.first) = {};
  }

  Forms summed(Node first, Node second, Int sign) {
    const Forms a = formsOf(first);
    const Forms b = formsOf(second);
    if (!a.offsets.empty() && !b.offsets.empty()) {
      giveUpOn(a);
      giveUpOn(b);
      return {Interval()};
    }
    const Interval times = Interval::of(sign);
    Forms sum{a.plain.isEmpty() || b.plain.isEmpty() ? nothing : a.plain + times * b.plain};
    for (const auto& [signedVariable, offset] : a.offsets)
      sum.offsets[signedVariable] = offset + times * b.plain;
    for (const auto& [signedVariable, offset] : b.offsets)
      sum.offsets[{signedVariable.first, signedVariable.second * sign}] = a.plain + times * offset;
    return sum;
  }

  const Circuit& c_;
  std::unordered_map<Node, Forms> forms_;  // Of the numbers that a wide variable flows into.
  std::map<Node, Interval> windows_;
};

}  // namespace

std::map<Node, Interval> windowsOf(const Circuit& circuit, std::span<const Node> goals) {
  WindowFinder finder(circuit);
  for (const Node node : circuit.cone(goals)) finder.visit(node);
  return finder.windows();
}

}  // namespace advocate::smt
