import Advocate.Ground

/-!
Which lemmas may help with a statement. As in Meng and Paulson's filter, a lemma counts by the share
of its symbols that are relevant, rare ones weigh most, and each lemma that is taken makes its new
symbols a little relevant. Its old ones lose a little, so that one subject does not take all the places.
-/

open Lean Meta

namespace Advocate.Search

/-- The functions and predicates in a term, without types, instances and connectives. -/
def symbolsOf (e : Expr) : MetaM (Array Name) := e.getUsedConstants.filterM fun name => do
  let some info := (← getEnv).find? name | return false
  let result := info.type.getForallBody
  return !(result.isSort && !result.isProp) && !(← isInstance name) && !(info matches .thmInfo _) &&
    ![``And, ``Or, ``Not, ``Iff, ``Eq, ``Ne, ``Exists, ``OfNat.ofNat].contains name

/-- The user's and the games' definitions among these symbols, which a tactic may unfold. -/
def definitionsAmong (symbols : Array Name) : MetaM (Array Name) := symbols.filterM fun name => do
  let env ← getEnv
  let some (.defnInfo info) := env.find? name | return false
  let result := info.type.getForallBody
  return (!isOfLibrary env name || notable.contains name) && !(result.isSort && !result.isProp) &&
    !(privateToUserName name).isInternalDetail && !env.isProjectionFn name &&
    !isAuxRecursor env name && !isNoConfusion env name && !(← isMatcher name) &&
      (!(← isIrreducible name) || (Elab.WF.eqnInfoExt.find? env name).isSome)

/-- The symbols of a definition as it was written, before Lean compiled its recursion. -/
def symbolsWithin (name : Name) : MetaM (Array Name) := do
  let env ← getEnv
  symbolsOf <| (Elab.Structural.eqnInfoExt.find? env name).map (·.value)
    |>.orElse (fun _ => (Elab.WF.eqnInfoExt.find? env name).map (·.value))
    |>.getD (← getConstInfo name).value!

/-- The symbols of a term, then the new ones in the definitions of those, and so on. -/
partial def layersOf (symbols : Array Name) (seen : Array Name := #[]) : MetaM (List (Array Name)) := do
  let new := symbols.toList.eraseDups.toArray.filter (!seen.contains ·)
  if new.isEmpty then return []
  return new :: (← layersOf (← (← definitionsAmong new).flatMapM symbolsWithin) (seen ++ new))

/-- What the ranking knows of a lemma. -/
structure Profile where
  symbols : Array (Name × Float)
  /-- The user's and the games' symbols in it and in its definitions. -/
  subjects : Array Name
  /-- One for the lemma that was stated last, and so on. -/
  age : Nat
  deriving Inhabited

/-- For lemmas in the order in which they were stated. -/
def profilesOf (statements : Array Expr) : MetaM (Array Profile) := do
  let env ← getEnv
  let symbols ← statements.mapM symbolsOf
  let uses := symbols.flatten.foldl (init := (∅ : NameMap Nat)) fun uses name => uses.insert name (uses.getD name 0 + 1)
  let weight (name : Name) : Float := (if isOfLibrary env name then 0.4 else 1) *
    Float.log (2 + statements.size.toFloat / (uses.getD name 1).toFloat)
  symbols.mapIdxM fun i own => do
    let age := statements.size - i
    let behind ← if age ≤ 3 then (← definitionsAmong own).flatMapM symbolsWithin else pure #[]
    return ⟨own.map fun name => (name, weight name), (own ++ behind).filter (!isOfLibrary env ·), age⟩

/-- The places of up to `count` lemmas, best first. People state a lemma just before they need it. -/
def rank (terms : Array Expr) (lemmas : Array Profile) (count : Nat) : MetaM (Array Nat) := do
  let raise (relevance : NameMap Float) (names : Array Name) (least : Float) :=
    names.foldl (fun all name => all.insert name (max least (all.getD name 0))) relevance
  let mut relevance : NameMap Float := ∅
  for layer in ← layersOf (← terms.flatMapM symbolsOf), depth in [0:8] do
    relevance := raise relevance layer (0.6 ^ depth.toFloat)
  let mut taken := #[]
  for _ in [0:count] do
    let score (it : Profile) : Float :=
      let (met, all) := it.symbols.foldl (init := (0, 1)) fun (met, all) (name, weight) =>
        (met + weight * relevance.getD name 0, all + weight)
      if !it.subjects.isEmpty && !it.subjects.any relevance.contains then 0
      else met / all * (1 + 0.6 / it.age.toFloat.sqrt) + 0.7 / it.age.toFloat
    let scores := lemmas.zipIdx.filterMap fun (it, i) => if taken.contains i then none else some (i, score it)
    let some (best, _) := (scores.filter (·.2 > 0.15)).getMax? (·.2 < ·.2) | break
    taken := taken.push best
    relevance := lemmas[best]!.symbols.foldl (init := relevance) fun all (name, _) =>
      all.insert name (max 0.4 (0.85 * all.getD name 0))
  return taken

end Advocate.Search
