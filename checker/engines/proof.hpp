// How a statement was shown for every bound, in enough detail to say it again in Lean; or the step
// of an induction that could not be shown.
#pragma once

#include "checker/language/diagnosis.hpp"
#include "checker/language/spine.hpp"

namespace advocate::engines {

struct Proof;

/// A theorem that a proof may use.
struct Lemma {
  enum class Source {
    rule,
    invariant,  ///< Of the game.
    cited,      ///< Of the game too, but only Lean can prove it.
    found,      ///< An invariant that was inferred for this claim.
    user,       ///< Proved in this run.
    open,       ///< The user's, and not proved here.
  };
  Source source;
  std::string name;
  language::TermPtr statement;         ///< As it was read.
  std::string text;                    ///< If it was found: a closed proposition in Lean,
  std::shared_ptr<const Proof> proof;  ///< and how it was shown.
};

/// Something known, applied to some terms.
struct Citation {
  enum class Of { lemma, hypothesis, induction, definition };
  Of of;
  std::size_t index = 0;  ///< Among the proof's lemmas, or the spine's links.
  std::shared_ptr<const language::Helper> helper;
  /// Over the spine's variables, and null for a hypothesis. They stop short of one that has no
  /// name.
  std::vector<language::TermPtr> arguments;
};

struct Plan {
  language::Spine spine;
  std::optional<std::size_t> inductionOn;  ///< A link.
  /// What each case needs. In an induction on n, the last of k + 1 cases is that of n + k, and the
  /// others are those of 0 to k - 1.
  std::vector<std::vector<Citation>> cases;
};

struct Proof {
  std::vector<Lemma> lemmas;  ///< Those that it uses.
  std::optional<Plan> plan;
  std::vector<std::string> obligations;  ///< What Z3 has checked of σ_n's summary.
  std::string
      cited;  ///< The theorem of our Lean proofs of the paper that Lean has accepted for it.
};

/// A state that the rules and the lemmas allow, in which a claim is true of one number and false of
/// the next. It may be that no play reaches it.
struct FailedStep {
  std::string variable;
  Int falseAt = 0;
  std::vector<language::ShownValue> values;
};

struct ProofAttempt {
  std::optional<Proof> proof;
  std::optional<FailedStep> step;
};

}  // namespace advocate::engines
