// A statement with its normal forms. Each is made once, when it is first asked for.
#pragma once

#include <variant>

#include "checker/language/claim.hpp"

namespace advocate::language {

/// Asking for a form that the statement does not have throws `Unsupported`, each time.
class Prepared {
 public:
  /// Under a what-if rule, the Lean text of a game's definition cannot stand for it.
  explicit Prepared(TermPtr statement, bool isWhatIf = false)
      : statement_(std::move(statement)), isWhatIf_(isWhatIf) {}
  /// Of a claim that is in one form already.
  explicit Prepared(const Claim& claim);

  [[nodiscard]] const TermPtr& statement() const { return statement_; }

  /// That of `normalise` if the games' names leave a statement of the fragment, and else of `peel`.
  const Claim& forCircuits();
  const Claim& forRunning();
  /// What the circuits were given, in the form for running, so that they can be checked on it.
  const Claim& recognisedForRunning();

 private:
  template <class Form>
  class Once {
   public:
    template <class Make>
    const Form& get(const Make& make);

   private:
    std::variant<std::monostate, Form, Unsupported> made_;
  };

  const std::pair<TermPtr, Claim>& recognised();

  TermPtr statement_;
  bool isWhatIf_ = false;
  Once<std::pair<TermPtr, Claim>> recognised_;
  Once<Claim> forRunning_;
  Once<Claim> recognisedForRunning_;
};

}  // namespace advocate::language
