import Advocate.Goals

/-!
The tactics that may close a goal. Most are `grind`, and differ in what they unfold: a definition that
the lemmas speak of is at first left to them.
-/

open Lean Meta Elab

namespace Advocate.Search

/-- Facts of the library that `grind` does not use by itself, by the functions that they are about. -/
def libraryFacts : List (List Name × List (String × Name)) := [
  ([``List.head?], [("", ``List.head?_eq_getElem?)]),
  ([``List.dropLast], [("", ``List.dropLast_eq_take), ("", ``List.take_take)]),
  ([``List.take], [("", ``List.getElem?_take), ("", ``List.take_take)]),
  ([``List.take, ``HAppend.hAppend], [("", ``List.take_append), ("", ``List.take_of_length_le),
    ("", ``List.take_succ_eq_append_getElem)]),
  ([``Classical.choose], [("", ``Classical.choose_spec)]),
  ([`Finset.card], [("→ ", `Finset.card_le_card), ("", `Finset.card_union_le), ("", `Finset.card_image_le),
    ("", `Finset.card_filter_le), ("", `List.toFinset_card_le)]),
  ([`Relation.ReflTransGen], [("", `Relation.ReflTransGen.refl), ("→ ", `Relation.ReflTransGen.trans),
    ("", `Relation.ReflTransGen.single)])]

/-- Whether a definition is only a little arithmetic, which costs next to nothing to unfold. -/
partial def isLight (name : Name) : MetaM Bool := do
  if (← isRecursiveDefinition name) || hasQuantifier (← getConstInfo name).value! then return false
  let symbols ← symbolsWithin name
  if symbols.any fun symbol => [``List, `Finset, ``Membership].contains symbol.getRoot then return false
  (← definitionsAmong symbols).allM isLight

/-- These definitions, and those behind them that are not `kept`. -/
partial def unfoldingFrom (names : Array Name) (kept : Array Name) (seen : Array Name := #[]) : MetaM (Array Name) := do
  let new := (← definitionsAmong names).toList.eraseDups.toArray.filter (!seen.contains ·)
  if new.isEmpty then return seen
  unfoldingFrom ((← new.flatMapM symbolsWithin).filter (!kept.contains ·)) kept (seen ++ new)

def bracketed (words : List String) : String := if words.isEmpty then "" else s!" [{commas words.eraseDups}]"

def globalNames (names : Array Name) : MetaM (List String) :=
  names.toList.mapM fun name => do spelled (← unresolveNameGlobalAvoidingLocals name)

/-- A call of `grind` with only the parameters that its proof cites: without its options, and with them. -/
def plainerGrinds (text : String) (cited : Array Name) : List String :=
  match text.splitOn " [" with
  | [head, parameters] =>
    let isCited (word : String) := cited.any fun name =>
      name.components.contains ((word.splitOn " ").getLast!.toName.components.getLast?.getD .anonymous)
    let kept := bracketed (((parameters.dropEnd 1).toString.splitOn ", ").filter isCited)
    if head.startsWith "grind" then ["grind" ++ kept, head ++ kept].eraseDups else []
  | _ => if text.startsWith "grind (" then ["grind"] else []

/-- `grind` with these definitions, and with what it should know of the symbols in them and in the goal. -/
def grindWith (definitions symbols : Array Name) (options := "") : MetaM String := do
  let env ← getEnv
  let symbols := symbols ++ (← definitions.flatMapM symbolsWithin)
  let constructors := symbols.flatMap fun name => match env.find? name with
    | some (.inductInfo info) => if info.isRec && !isOfLibrary env name then info.ctors.toArray else #[]
    | _ => #[]
  let facts := (libraryFacts.filter (·.1.all symbols.contains)).flatMap (·.2) |>.filter (env.contains ·.2)
  let unfolded ← definitions.filterM fun name => return !(← isReducible name)
  return s!"grind{options}" ++
    bracketed ((← globalNames (unfolded ++ constructors)) ++ facts.map fun (how, name) => s!"{how}{name}")

structure Finisher where
  text : String
  /-- How many of the best lemmas it gets. -/
  lemmas : Nat := 0
  /-- Whether it is tried only once the first ones have failed everywhere. -/
  isSecond : Bool := false

/-- The likeliest first. -/
def finishers (lemmas : Array Expr) (goal : MVarId) : MetaM (Array Finisher) := do
  let env ← getEnv
  let terms ← termsOf goal
  let (inTarget, inGoal) := (← symbolsOf terms[0]!, ← terms.flatMapM symbolsOf)
  let all ← unfoldingFrom inGoal #[]
  let known ← lemmas.flatMapM symbolsOf
  let light ← (← unfoldingFrom (inGoal ++ known) #[]).filterM isLight
  -- A hypothesis such as `∀ n, p n → p (n + 1)` feeds itself, so its instances are kept shallow.
  let byLemmas (names : Array Name) : MetaM String := do
    grindWith ((← unfoldingFrom names known) ++ light) inGoal " (genLocal := 3)"
  let simple := all.filter fun name => (WF.eqnInfoExt.find? env name).isNone
  let rest ← grindWith (← all.filterM (isRecursiveDefinition ·))
    (inGoal ++ (← all.flatMapM symbolsWithin)) " (splits := 40)"
  let mentions (name : Name) := terms.any (·.getUsedConstants.contains name)
  let finite := if mentions ``Fin then ["Fin.forall_fin_succ", "Fin.exists_fin_succ"] else []
  let mut ways : Array Finisher := #[{ text := "rfl" }]
  unless terms[0]!.hasFVar do ways := ways.push { text := "decide" }
  if terms[0]!.isAppOf ``LE.le && inTarget.contains `Finset.card then
    ways := ways.push { text := "exact Finset.card_le_univ _" }
  ways := ways.push { text := ← grindWith all inGoal (if terms.any hasQuantifier then " (genLocal := 4)" else "") }
  if !all.isEmpty && terms.any hasQuantifier then
    ways := ways.push { text := ← grindWith #[] inGoal " (genLocal := 4)" }
  unless lemmas.isEmpty do
    ways := ways ++ #[⟨← byLemmas (if inTarget.isEmpty then inGoal else inTarget), 8, false⟩,
      ⟨← grindWith (← definitionsAmong inGoal) inGoal, 3, true⟩,
      ⟨← grindWith #[] inGoal " (genLocal := 3)", 8, true⟩, ⟨← byLemmas inGoal, 8, true⟩]
  -- `simp` gets lost under the quantifiers of such definitions.
  let isUniversal (name : Name) : MetaM Bool := do
    let info ← getConstInfo name
    return info.type.getForallBody.isProp && !(← isRecursiveDefinition name) &&
      (info.value!.find? fun e => e.isForall && e.bindingBody!.hasLooseBVars).isSome
  if ← all.anyM isUniversal then return ways
  ways := ways.push { text := s!"simp{bracketed ((← globalNames simple) ++ finite)} at * <;> {rest}", isSecond := true }
  let rules := bracketed ((← globalNames simple) ++ "Prod.ext_iff" :: finite)
  return ways.push { text := s!"simp_all{rules} <;> {rest}", isSecond := true }

end Advocate.Search
