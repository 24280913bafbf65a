#include "lean-export/certify/proof/following.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "checker/language/build.hpp"
#include "checker/language/print.hpp"
#include "checker/reader/keywords.hpp"
#include "lean-export/certify/proof/closing.hpp"
#include "lean-export/certify/submission.hpp"
#include "lean-export/library/text.hpp"

namespace advocate::lean {

using namespace language;
using engines::Citation;
using engines::Lemma;

namespace {

// `simp` unfolds a recursion by itself where it sees a numeral or a successor.
bool isPlainCall(const Citation& call) {
  return std::ranges::any_of(call.arguments, [](const TermPtr& arg) {
    return arg->type.kind == Kind::nat &&
           (arg->op == Op::literal || (arg->op == Op::add && arg->args[1]->op == Op::literal));
  });
}

// A natural number of ours may be a `Fin` in Lean, so it is written without a type, as a name is.
TermPtr withBareNumerals(const TermPtr& term) {
  if (term->op == Op::literal && term->type.kind == Kind::nat) {
    const Variable numeral{std::to_string(term->value), term->type};
    return mentionOf(std::make_shared<Variable>(numeral), term->place);
  }
  const auto copy = std::make_shared<Term>(*term);
  for (TermPtr& arg : copy->args) arg = withBareNumerals(arg);
  return copy;
}

class Follower {
 public:
  Follower(const engines::Proof& proof, const Term& statement, const Theorem& theorem,
           const NameOfLemma& nameOf)
      : proof_(proof), theorem_(theorem), links_(proof.plan->spine.links), nameOf_(nameOf) {
    closing_.cover(statement);
    if (theorem.restatement) closing_.cover(*theorem.restatement);
    std::set<std::string> taken{"ih", "this", "given"};
    for (const Link& link : links_) {
      std::string name = link.variable ? link.variable->name : "h";
      if (plainName(name) != name || name.starts_with('_') || reader::isKeyword(name)) name = "x";
      const std::string stem = name;
      for (int copy = 1; (!link.variable && copy == 1) || !taken.insert(name).second; ++copy)
        name = fmt::format("{}{}", stem, copy);
      names_.push_back(name);
      if (link.variable) variables_[link.variable.get()] = name;
    }
  }

  Script script() {
    std::string text;
    for (const Lemma& lemma : proof_.lemmas) {
      if (lemma.source != Lemma::Source::found) continue;
      const Script own = Follower(*lemma.proof, *lemma.statement, theorem_, nameOf_).script();
      triggered_.insert(own.triggered.begin(), own.triggered.end());
      text += fmt::format("have {} : {} := by\n{}\n", plainName(lemma.name),
                          asLemma(*lemma.statement, false), indented(own.tactics, "  "));
      used_ += " " + plainName(lemma.name);
    }
    text += tactics();
    return {.tactics = std::move(text), .triggered = triggered_};
  }

 private:
  std::string tactics() {
    const engines::Plan& plan = *proof_.plan;
    std::string text = introduction();
    if (!plan.inductionOn)
      return text + caseOf(plan.cases.empty() ? std::vector<Citation>() : plan.cases[0]);
    const std::string& number = names_[*plan.inductionOn];
    std::string others;
    for (std::size_t i = 0; i < links_.size(); ++i)
      if (i != *plan.inductionOn && links_[i].role != Link::Role::ofType) others += " " + names_[i];
    if (!others.empty()) text += fmt::format("revert{}\n", others);
    text +=
        fmt::format("induction {0} using Nat.strongRecOn with | ind {0} ih => ?_\nobtain ", number);
    for (std::size_t i = 1; i < plan.cases.size(); ++i) text += "_ | ";
    text += fmt::format("{0} := {0}", number);
    for (const std::vector<Citation>& citations : plan.cases) {
      const std::string start = others.empty() ? "" : fmt::format("intro{}\n", others);
      text += "\n" + indented(start + caseOf(citations, " ih"), "· ");
    }
    return text;
  }

  [[nodiscard]] std::string introduction() const {
    std::string text;
    bool isOpen = false;
    for (std::size_t i = 0; i < links_.size(); ++i) {
      if (links_[i].role == Link::Role::ofType) continue;
      const bool isElement = links_[i].role == Link::Role::element;
      if (isElement || !isOpen) text += text.empty() ? "" : "\n";
      text += isElement ? fmt::format("first | intro {0} | ext1 {0}", names_[i])
                        : (isOpen ? " " : "intro ") + names_[i];
      isOpen = !isElement;
    }
    return text.empty() ? text : text + "\n";
  }

  // An argument that is missing is a hypothesis of the lemma, and stays one of the result.
  std::string applied(const std::string& function, const Citation& citation,
                      Closing& closing) const {
    std::string given;
    std::string text = function;
    for (int count = 0; const TermPtr& argument : citation.arguments) {
      if (argument) closing.cover(*argument);
      const std::string word = argument ? restate(*withBareNumerals(argument), variables_)
                                        : fmt::format("given{}", ++count);
      if (!argument) given += " " + word;
      text += " " + word;
    }
    return given.empty() ? text : fmt::format("fun{} => {}", given, text);
  }

  // Our own lemmas have the form that the plan takes them to have. Where a user's statement or
  // helper has not, as with an implicit argument, the proof goes on without the fact.
  std::string lineOf(const Citation& citation, Closing& closing) const {
    switch (citation.of) {
      case Citation::Of::hypothesis:
        if (citation.arguments.empty()) return "";
        return fmt::format("try have := {}\n",
                           applied("@" + names_[citation.index], citation, closing));
      case Citation::Of::induction:
        return fmt::format("try have := {}\n", applied("@ih", citation, closing));
      case Citation::Of::definition:
        closing.coverHelper(*citation.helper);
        if (isPlainCall(citation)) return "";
        return fmt::format(
            "try have := {}\n",
            applied(fmt::format("_root_.{}.eq_def", citation.helper->name), citation, closing));
      case Citation::Of::lemma: break;
    }
    const Lemma& lemma = proof_.lemmas[citation.index];
    closing.cover(*lemma.statement);
    if (lemma.source == Lemma::Source::user || lemma.source == Lemma::Source::open) {
      closing.tryFoldedFirst();
      return fmt::format("try have := {}\n", applied("@" + nameOf_(lemma), citation, closing));
    }
    const bool isFound = lemma.source == Lemma::Source::found;
    return fmt::format(
        "have := {}\n",
        applied(isFound ? plainName(lemma.name) : "Proof." + lemma.name, citation, closing));
  }

  std::string caseOf(const std::vector<Citation>& citations, std::string used = "") {
    Closing closing = closing_;
    std::string text;
    for (const Citation& citation : citations) text += lineOf(citation, closing);
    used += used_;
    if (!used.empty()) text += fmt::format("clear{}\n", used);
    return text + closing.tactics(triggered_);
  }

  const engines::Proof& proof_;
  const Theorem& theorem_;
  const std::vector<Link>& links_;
  const NameOfLemma& nameOf_;
  Closing closing_;
  std::vector<std::string> names_;  ///< For each link.
  std::map<const Variable*, std::string> variables_;
  std::set<std::string> triggered_;
  std::string used_;  ///< What `grind` would go on instantiating, if it were not cleared.
};

}  // namespace

Script scriptFollowing(const engines::Proof& proof, const Theorem& theorem,
                       const NameOfLemma& nameOf) {
  return Follower(proof, *std::get<TermPtr>(theorem.statement), theorem, nameOf).script();
}

}  // namespace advocate::lean
