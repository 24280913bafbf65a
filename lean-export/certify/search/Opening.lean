import Advocate.Chaining
import Advocate.Moves

/-! Steps that each leave one goal, and so lose nothing. Several of them make one step of the search. -/

open Lean Meta Elab

namespace Advocate.Search

structure Opening where
  goal : MVarId
  /-- The lines that led to the goal, and those that follow. -/
  earlier : Script
  lines : Script := []
  /-- The facts that have been taken apart or applied, and what has come of them. -/
  done : Array Expr := #[]

def Opening.then (state : Opening) (line : MetaM String) (fact : Expr) : TermElabM Opening := do
  let line ← state.goal.withContext line
  let state := { state with done := state.done.push fact }
  let some [goal] ← run [line] state.goal stepLimit | return state
  return { state with goal, lines := state.lines ++ [line] }

/-- Introduces what the target's definitions hide, and names the witnesses of the hypotheses. -/
partial def Opening.apart (state : Opening) : TermElabM Opening := state.goal.withContext do
  let target ← opened (← state.goal.getType)
  let denied ← target.not?.filterM fun denied => return !(← isPlain denied)
  if !state.done.contains target then
    if let some line ← introduction (denied.elim target (.forallE `h · (mkConst ``False) .default)) then
      return ← (← state.then (pure line) target).apart
    if target.isAppOf ``Or && !(← isPlain target) then
      let line := s!"refine Classical.or_iff_not_imp_left.2 fun {(← freshNames [`h]).head!} => ?_"
      return ← (← state.then (pure line) target).apart
  (← ownFacts).foldlM (init := state) fun state fact => do
    let pattern ← patternFor fact.statement
    let isDone := state.done.contains fact.statement || state.earlier.any (·.endsWith s!":= id {fact.text}")
    if pattern.text == "%" || isDone then return state
    -- A lemma may still need the hypothesis as it was.
    let source := if (← opened fact.statement) == fact.statement then fact.text else s!"id {fact.text}"
    state.then (pattern.obtaining source) fact.statement

/-- Forward chaining, in which each fact has one turn that adds something. -/
def Opening.forwards (state : Opening) (lemmasFor : MVarId → MetaM (Array Fact)) : TermElabM Opening := do
  let mut state := state
  for _ in [0:3] do
    let facts ← state.goal.withContext do return (← ownFacts) ++ (← lemmasFor state.goal)
    for fact in facts do
      if state.done.contains fact.statement || state.lines.length ≥ 8 then continue
      let known := state.done ++ (← state.goal.withContext ownFacts).map (·.statement)
      for (conclusion, source) in ← state.goal.withContext (consequences fact state.goal) do
        unless known.contains conclusion do
          let pattern :=
            if conclusion.isAppOf ``Exists || conclusion.isAppOf ``And then patternFor conclusion else pure {}
          state ← state.then (do (← pattern).obtaining source) fact.statement
    state ← state.apart
  return state

end Advocate.Search
