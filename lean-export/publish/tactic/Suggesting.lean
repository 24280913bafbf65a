import Advocate.Closing
import Advocate.Search

/-! Closing a goal by Lean's own search, from the theorems in sight, and offering the proof as text. -/

open Lean Meta Elab

namespace Advocate

/-- The user's last few hundred theorems, in the order in which they were stated. -/
def theoremsInSight : MetaM (Array ConstantVal) := do
  let env ← getEnv
  let imported ← (env.header.moduleNames.zip env.header.moduleData).flatMapM fun (module, data) => do
    if module.getRoot == `Advocate || data.constNames[0]?.all (isOfLibrary env) then return #[]
    let stated := data.constants.filterMap fun info => do
      guard (info matches .thmInfo _ && !isPrivateName info.name)
      return ((← declRangeExt.find? env info.name).range.pos.line, info.toConstantVal)
    return (stated.qsort (·.1 < ·.1)).map (·.2)
  let own := (← env.getLocalConstantInfos (skipTheoremSubDecls := true)).filter (·.kind == .thm)
  let isStated (info : ConstantVal) := info.levelParams.isEmpty && !(privateToUserName info.name).isInternalDetail &&
    !isReservedName env info.name && !env.isProjectionFn info.name && !(env.find? info.name.getPrefix).any (·.isCtor)
  let all := (imported ++ own.map (·.toConstantVal)).filter isStated
  return all.extract (all.size - 500)

structure Suggestion where
  script : Search.Script
  /-- The lemmas that it rests on and that are not proved. -/
  openLemmas : List Name

/-- A proof that rests on no lemma of which `isFalse` says so. -/
def suggestionFor (goal : MVarId) (heartbeats : Nat) (isFalse : Expr → MetaM Bool) :
    TermElabM (Option Suggestion) := goal.withContext do
  let theorems ← theoremsInSight
  let mut lemmas ← theorems.mapIdxM fun place info => do
    let isOpen ← Search.isUnproved info.name
    return { place, statement := info.type, isOpen, hasProof := !isOpen : Search.Lemma }
  repeat
    let some found ← Search.search goal lemmas heartbeats | break
    let unproved := found.lemmas.filter (·.isOpen)
    if let some refuted ← unproved.findM? (isFalse ·.statement) then
      lemmas := lemmas.filter (·.place != refuted.place)
      continue
    let script ← found.lemmas.foldlM (init := found.script) fun script it => do
      let name := (← Search.globalNames #[theorems[it.place]!.name]).head!
      return script.map (·.replace it.fact.text name)
    return some { script, openLemmas := unproved.toList.map (theorems[·.place]!.name) }
  return none

/-- Whether it has closed the goal. -/
def Suggestion.apply (suggestion : Suggestion) (goal : MVarId) : TermElabM Bool := do
  let saved ← Term.saveState
  if (← Search.run suggestion.script goal (20 * Search.stepLimit)) == some [] then
    unless ← restsOnMoreThan suggestion.openLemmas (← instantiateMVars (.mvar goal)) do return true
  saved.restore
  return false

/-- Offers the proof in place of the tactic, unless it is too long to be read. -/
def Suggestion.offer (suggestion : Suggestion) : TermElabM Unit := do
  let margin := "\n".pushn ' ' (← getRefPosition).column
  if suggestion.script.length ≤ 12 then
    Meta.Tactic.TryThis.addSuggestion (← getRef) (margin.intercalate suggestion.script)

end Advocate
