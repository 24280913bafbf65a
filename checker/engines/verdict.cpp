#include "checker/engines/verdict.hpp"

#include <fmt/format.h>

namespace advocate::engines {

Reason reasonFor(StopCause cause) {
  switch (cause) {
    case StopCause::time: return Reason::time;
    case StopCause::memory: return Reason::memory;
    case StopCause::interrupt: break;
  }
  return Reason::interrupt;
}

std::optional<Failure> attempt(const std::function<void()>& work) {
  using Cause = Failure::Cause;
  const auto undecided = [](Cause cause, Reason reason, const char* detail) {
    return Failure{cause, Undecided{reason, detail}, detail};
  };
  try {
    work();
    return std::nullopt;
  } catch (const Stopped& stopped) {
    return undecided(Cause::stopped, reasonFor(stopped.cause), stopped.what());
  } catch (const GaveUp& failure) {
    return undecided(Cause::gaveUp, failure.reason, failure.what());
  } catch (const Overflow& overflow) {
    return undecided(Cause::gaveUp, Reason::overflow, overflow.what());
  } catch (const std::bad_alloc&) {
    return undecided(Cause::gaveUp, Reason::memory, "out of memory");
  } catch (const TooManyParts& excess) {
    return undecided(Cause::tooLarge, Reason::limit, excess.what());
  } catch (const TooLarge& excess) {
    return Failure{Cause::tooLarge, excess, excess.what()};
  } catch (const Unsupported& unsupported) {
    return Failure{Cause::unsupported, unsupported, unsupported.what()};
  }
}

std::vector<std::string> lemmasUsed(const std::optional<Proof>& proof, Lemma::Source source) {
  std::vector<std::string> names;
  for (const Lemma& lemma : proof ? std::span(proof->lemmas) : std::span<const Lemma>())
    if (lemma.source == source) names.push_back(lemma.name);
  return names;
}

std::vector<Lemma> invariantsFound(const std::optional<Proof>& proof) {
  std::vector<Lemma> found = proof ? proof->lemmas : std::vector<Lemma>();
  std::erase_if(found, [](const Lemma& lemma) { return lemma.source != Lemma::Source::found; });
  return found;
}

Standing standingOf(const Verdict& verdict) {
  if (std::holds_alternative<Refuted>(verdict)) return Standing::refuted;
  const bool clean = std::holds_alternative<Proved>(verdict) ||
                     std::holds_alternative<Holds>(verdict) ||
                     std::holds_alternative<Partial>(verdict);
  return clean ? Standing::clean : Standing::open;
}

void limitToTypes(Finding& finding, language::ChosenTypes types) {
  if (!types.empty() && finding.is<Proved>()) finding.verdict = Holds();
  finding.types = std::move(types);
}

std::string withTypes(const language::ChosenTypes& types, const std::string& scope) {
  std::string text;
  for (const auto& [name, type] : types)
    text += fmt::format("{} {} = {}", text.empty() ? " for" : ",", name, type);
  constexpr std::string_view opening = " for";
  if (text.empty() || !scope.starts_with(opening)) return text + scope;
  return text + " and" + scope.substr(opening.size());
}

std::string bugIn(const Finding& finding) {
  return fmt::format("`{}` said `{}`, which is a bug in advocate; please report it", finding.engine,
                     nameOf(finding.verdict));
}

bool wasCutShort(const Verdict& verdict) {
  const auto* undecided = std::get_if<Undecided>(&verdict);
  return undecided != nullptr &&
         (undecided->reason == Reason::time || undecided->reason == Reason::interrupt ||
          undecided->reason == Reason::memory || undecided->reason == Reason::unconfirmed);
}

}  // namespace advocate::engines
