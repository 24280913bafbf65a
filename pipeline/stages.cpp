// Which stages a statement goes through, in what order, and for how long.
#include "checker/engines/enumerate/enumerate.hpp"
#include "pipeline/inquiry.hpp"

namespace advocate::pipeline {
namespace {

using namespace engines;

/// The limits of a stage's turn, beside the statement's own. An engine may stop sooner by itself.
struct Budget {
  std::optional<double> seconds;
  std::optional<double> work;   ///< Processor seconds, so that load does not change who answers.
  std::optional<double> share;  ///< Of `--timeout`.
};

struct Stage {
  void (Inquiry::*run)(const Stop& turn);
  bool (*applies)(const Inquiry&);
  Budget budget;
};

// A bound or an engine asks for a bounded check, unless a proof is asked for too.
bool mayCite(const Inquiry& it) {
  return it.referee != nullptr && it.request.rules == Rules() &&
         (it.request.prove || (!it.request.rounds && it.isAuto()));
}
bool wantsProof(const Inquiry& it) { return it.request.prove && !it.finding && !it.seemsFalse; }
bool wantsProver(const Inquiry& it) { return wantsProof(it) && it.forProver; }
bool wantsLean(const Inquiry& it) { return wantsProof(it) && it.handToLean; }
// Running is the main engine for these, and the circuits add the values far from zero.
bool isMostlyRun(const Inquiry& it) { return it.isAuto() && it.isGeneral() && !it.isOfPlay(); }
bool wantsCircuits(const Inquiry& it) {
  return it.request.engine != enumerateName && !it.finding && !isMostlyRun(it);
}
bool wantsInduction(const Inquiry& it) { return it.request.prove && wantsCircuits(it); }

// Shards must all take the same engine.
bool mayChoose(const Inquiry& it) { return it.isAuto() && !it.request.effort.shard.requested; }
bool wantsFarValues(const Inquiry& it) { return !it.finding && mayChoose(it) && isMostlyRun(it); }
bool takesTurns(const Inquiry& it) { return wantsCircuits(it) && mayChoose(it) && !it.isOfPlay(); }
// Without either option, the circuits stop early by themselves, and long plays follow anyway.
bool takesTurnsOnPlay(const Inquiry& it) {
  return wantsCircuits(it) && mayChoose(it) && it.isOfPlay() &&
         (it.request.rounds || it.request.timeout);
}
// They pause only between two bounds, and the first with an instance may be past their reach.
bool isDeep(const Inquiry& it) {
  constexpr Int deep = 16;
  return it.request.rounds > deep && takesTurnsOnPlay(it);
}
// The circuits may yet find an example within the rounds, to which `enumerate` does not keep.
bool isRunMeanwhile(const Inquiry& it) {
  return it.paused && !(it.request.rounds && it.isOfPlay());
}
bool isPlayedMeanwhile(const Inquiry& it) { return it.paused && !it.finding && it.isOfPlay(); }
// Only the circuits give the fewest rounds.
bool mayBeShorter(const Inquiry& it) {
  return it.finding && it.finding->example() != nullptr && it.isOfPlay() && it.isAuto() &&
         (it.paused || it.finding->engine == it.all.random.name());
}

// Long plays look past the bound that was reached, unless that is the one that the user set.
bool mayFailLater(const Inquiry& it) {
  const bool isReached = it.is<Holds>() || it.is<Vacuous>();
  return mayChoose(it) && it.isOfPlay() &&
         (it.is<Undecided>() || (isReached && !it.request.rounds));
}
bool restsOnSolver(const Inquiry& it) {
  return it.finding && it.finding->engine != lean::paperEngine &&
         it.finding->engine != enumerateName;
}
bool isVacuous(const Inquiry& it) { return it.is<Vacuous>() && restsOnSolver(it); }
bool isVacuousOnPlay(const Inquiry& it) { return isVacuous(it) && mayChoose(it) && it.isOfPlay(); }

// Where a run is cheap, running goes far past a cap.
bool mayFailPastCap(const Inquiry& it) {
  return it.is<Holds>() && restsOnSolver(it) && mayChoose(it) && !it.request.rounds &&
         !it.claim->player() && !isMostlyRun(it);
}
// As when a strategy has a loop that only its moves end, or a recursion has far more fuel than a
// play has rounds.
bool isBarelyUnrolled(const Inquiry& it) {
  constexpr Int few = 4;
  const bool isUnmet = it.is<Vacuous>() && !it.claim->opponents.empty();
  const bool isShallow = (it.is<Holds>() || it.is<Vacuous>()) && it.finding->rounds < few;
  return (isUnmet || isShallow) && mayChoose(it) && it.isGeneral() && !it.request.rounds;
}
// Larger values may meet a hypothesis that the circuits never met. Not so plays, of which running
// reaches far fewer than they do.
bool isLeftToRun(const Inquiry& it) {
  if (!it.finding || (isMostlyRun(it) && it.is<Holds>()) || isBarelyUnrolled(it)) return true;
  const bool isUnmet = !it.finding->neverMet.empty() && !it.isOfPlay();
  const bool gaveUp = (it.is<Undecided>() || isUnmet) && !it.stop.cause();
  return it.isAuto() && restsOnSolver(it) && (it.is<Unsupported>() || (gaveUp && mayChoose(it)));
}
bool mayFailOnLongGames(const Inquiry& it) {
  return !it.isSettled() &&
         (it.finding->engine == enumerateName || (it.isAuto() && it.isGeneral())) &&
         !it.request.rounds && it.request.rules == Rules();
}

// clang-format off
constexpr auto stages = std::to_array<Stage>({
    // Proofs, for every bound.
    {&Inquiry::citePaper,         mayCite},
    {&Inquiry::lookBeforeProving, wantsProof},
    {&Inquiry::prove,             wantsProver,        {.share = 0.5}},
    {&Inquiry::proveOfSigma,      wantsInduction,     {.share = 0.5}},
    {&Inquiry::searchInLean,      wantsLean},
    // A general claim without a play.
    {&Inquiry::enumerateBriefly,  wantsFarValues,     {.work = 0.1, .share = 0.1}},
    {&Inquiry::tryCircuits,       wantsFarValues,     {.work = 1, .share = 0.25}},
    // A short turn for each engine. The others get theirs only if the circuits need more.
    {&Inquiry::playAtRandom,      isDeep,             {.work = 0.25, .share = 0.1}},
    {&Inquiry::startCircuits,     takesTurns,         {.work = 0.3, .share = 0.25}},
    {&Inquiry::startCircuits,     takesTurnsOnPlay,   {.work = 8, .share = 0.25}},
    {&Inquiry::enumerateBriefly,  isRunMeanwhile,     {.work = 0.1, .share = 0.1}},
    {&Inquiry::playAtRandom,      isPlayedMeanwhile,  {.work = 3, .share = 0.25}},
    // The circuits' long turn, and the checks on what they or a proof have said.
    {&Inquiry::resumeCircuits,    mayBeShorter,       {.seconds = 10}},
    {&Inquiry::resumeCircuits,    wantsCircuits},
    {&Inquiry::playAtRandom,      mayFailLater,       {.seconds = 0.5}},
    {&Inquiry::askSecondOpinion,  restsOnSolver},
    {&Inquiry::findNeverMet,      isVacuous,          {.seconds = 2}},
    // Running, for whatever is still open.
    {&Inquiry::enumerateBriefly,  isVacuousOnPlay,    {.work = 0.1, .share = 0.1}},
    {&Inquiry::enumerateBriefly,  mayFailPastCap,     {.work = 1, .share = 0.25}},
    {&Inquiry::enumerate,         isLeftToRun},
    {&Inquiry::tryEscapes,        mayFailOnLongGames},
});
// clang-format on

}  // namespace

void runStages(Inquiry& inquiry) {
  for (const auto& [run, applies, budget] : stages) {
    if (!applies(inquiry)) continue;
    Stop turn = inquiry.stop;
    if (budget.seconds) turn = turn.within(*budget.seconds);
    if (budget.work) turn = turn.withinWork(*budget.work);
    if (budget.share && inquiry.request.timeout)
      turn = turn.within(*budget.share * *inquiry.request.timeout);
    (inquiry.*run)(turn);
  }
  if (inquiry.is<Holds>() || inquiry.is<Undecided>())
    inquiry.finding->step = std::move(inquiry.step);
}

}  // namespace advocate::pipeline
