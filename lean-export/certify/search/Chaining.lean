import Advocate.Goals

/-!
Steps by a lemma or a hypothesis, found by unification. They make up for what `grind`'s E-matching
cannot do: meet a premise that has a quantifier, instantiate a variable that no pattern has, and
find a witness that is not yet in sight.
-/

open Lean Meta Elab

namespace Advocate.Search

/-- A lemma or a hypothesis. -/
structure Fact where
  text : String
  statement : Expr
  isLemma : Bool := true
  deriving Inhabited

def ownFacts : MetaM (Array Fact) := do
  (← hypotheses).reverse.mapM fun entry => return ⟨← spelled entry.userName, ← instantiateMVars entry.type, false⟩

/-- A fact with its arguments. -/
structure Instance where
  words : Array String
  conclusion : Expr
  /-- The premises that no hypothesis meets, each with its place. -/
  unmet : Array (Expr × Nat)

def Fact.applied (fact : Fact) (words : Array String) : String :=
  if words.isEmpty then fact.text else " ".intercalate (s!"@{fact.text}" :: words.toList)

/-- The hypothesis, or an instance of it, if that can be unified with the premise. -/
def meeting (fact : Fact) (premise : Expr) : MetaM (Option String) := do
  let fits (e : Expr) := withReducibleAndInstances (isDefEq premise e)
  if ← fits fact.statement <||> (pure premise.isForall <&&> do fits (← opened fact.statement)) then return fact.text
  let (unknowns, _, conclusion) ← forallMetaTelescope fact.statement
  if unknowns.isEmpty || conclusion.getAppFn != premise.getAppFn || !(← fits conclusion) then return none
  let isSettled ← unknowns.allM fun x => return !(← instantiateMVars x).hasExprMVar
  return if isSettled then s!"({fact.applied (unknowns.map fun _ => "_")})" else none

/-- Matches the premises with hypotheses, and guesses up to two of the values that are then unknown. -/
partial def instancesOf (unknowns : Array Expr) (conclusion : Expr) (terms : Array Expr) (width : Nat) :
    MetaM (Array Instance) := do
  let (proofs, values) ← unknowns.toList.zipIdx.partitionM fun (x, _) => isProof x
  let known ← ownFacts
  let rec guess (todo : List (Expr × Nat)) (words : Array String) (count : Nat) : MetaM (Array Instance) := do
    let (x, i) :: rest := todo | do
      let unmet ← (proofs.toArray.filter (words[·.2]! == "?_")).mapM fun (x, i) =>
        return (← instantiateMVars (← inferType x), i)
      return #[⟨words, ← instantiateMVars conclusion, unmet⟩]
    let type ← instantiateMVars (← inferType x)
    if !(← instantiateMVars x).isMVar || (← isClass? type).isSome then return ← guess rest words count
    if type.hasExprMVar then return #[]
    let name := (← x.mvarId!.getDecl).userName
    let guesses ← guessesFor name type terms
    let hasNamesake ← guesses[0]?.filter (·.isFVar) |>.mapM fun e => return (← e.fvarId!.getUserName) == name
    let most := if type.isAppOf ``Fin then 4 else if count == 0 then width
      else if hasNamesake == some true || count == 1 then 1 else 0
    (guesses.extract 0 most).flatMapM fun e => withoutModifyingState do
      unless ← isDefEq x e do return #[]
      guess rest (words.set! i (← textOf e)) (count + 1)
  let rec meet (todo : List (Expr × Nat)) (words : Array String) : MetaM (Array Instance) := do
    let (x, i) :: rest := todo | guess values words 0
    let premise ← instantiateMVars (← inferType x)
    let mut ways := #[]
    -- An inequality fits too many hypotheses to say what its sides are.
    if !premise.hasExprMVar || !(premise.isAppOf ``LE.le || premise.isAppOf ``LT.lt) ||
        rest.isEmpty && proofs.length == 1 then
      for fact in known do
        if ways.size ≥ 2 || !ways.isEmpty && !premise.hasExprMVar then break
        ways := ways ++ (← withoutModifyingState do
          (← meeting fact premise).elim (pure #[]) fun proof => meet rest (words.set! i proof))
    if ways.isEmpty then meet rest (words.set! i "?_") else return ways
  let (plain, others) ← proofs.partitionM fun (x, _) => do
    let premise ← inferType x
    return premise.isAppOf ``LE.le || premise.isAppOf ``LT.lt
  meet (others ++ plain) (unknowns.map fun _ => "_")

/-- The parts of a conclusion, each with the projections that give it. -/
partial def conjunctsOf (e : Expr) : List (Expr × String) :=
  match e.and? with
  | some (left, right) =>
    (conjunctsOf left).map (·.map id (".1" ++ ·)) ++ (conjunctsOf right).map (·.map id (".2" ++ ·))
  | none => [(e, "")]

/-- Steps back from the target by a fact whose conclusion it is, those with the fewest new goals first. -/
def applications (facts : Array Fact) (goal : MVarId) : MetaM (Array Script) := do
  let terms ← termsOf goal
  let target := terms[0]!.cleanupAnnotations
  let ways ← facts.flatMapM fun fact => withoutModifyingState do
    let statement ← opened fact.statement
    let (unknowns, _, conclusion) ←
      if target.isFalse then forallMetaTelescopeReducing statement else forallMetaTelescope statement
    (conjunctsOf conclusion).toArray.flatMapM fun (part, path) => withoutModifyingState do
      unless part.getAppFn == target.getAppFn && (← withReducibleAndInstances (isDefEq part target)) do return #[]
      -- An equation of variables, as of an injection, fits every equation.
      if unknowns.size > 0 && (part.eq?.any fun (_, a, b) => a.isMVar && b.isMVar) && !target.eq?.any (·.2.1.isFVar) then
        return #[]
      let isProgress (way : Instance) := way.unmet.all (·.1 != target)
      return ((← instancesOf unknowns part terms 2).filter isProgress).map fun { words, unmet, .. } =>
        let term := if path.isEmpty then fact.applied words else s!"({fact.applied words}){path}"
        (unmet.size, [s!"{if unmet.isEmpty then "exact" else "refine"} {term}"])
  return (ways.toList.mergeSort (·.1 ≤ ·.1)).toArray.map (·.2)

/-- Lines that add an instance of a fact, each with what it says. -/
def consequences (fact : Fact) (goal : MVarId) : TermElabM (Array (Expr × String)) := aside do
  let (unknowns, _, conclusion) ← forallMetaTelescope (← opened fact.statement)
  let types ← unknowns.mapM fun x => do instantiateMVars (← inferType x)
  let premises ← types.filterM (isProp ·)
  let hidesMore := !(← (conjunctsOf conclusion).allM (isPlain ·.1))
  let isBeyondPatterns := premises.any hasQuantifier || !fact.isLemma && types.any (·.isAppOf ``Fin)
  unless hidesMore && (!fact.isLemma || !premises.isEmpty || unknowns.isEmpty || conclusion.isAppOf ``Exists) ||
      isBeyondPatterns do return #[]
  if unknowns.isEmpty && !fact.isLemma then return #[]
  let terms ← termsOf goal
  -- The next number is what a fact about all the rounds before it is needed at.
  let successors ← (← guessesFor .anonymous Nat.mkType #[]).extract 0 1 |>.mapM (mkAdd · (mkNatLit 1))
  let width := if fact.isLemma && unknowns.size > premises.size + 1 then 1 else 3
  (← instancesOf unknowns conclusion (successors ++ #[mkNatLit 0] ++ terms) width).filterMapM
    fun { words, conclusion, unmet } => do
    let mut words := words
    for (premise, i) in unmet do
      unless ← closes ["omega"] (← mkFreshExprSyntheticOpaqueMVar premise).mvarId! 300 do return none
      words := words.set! i "(by omega)"
    return some (conclusion, fact.applied words)

/-- A proof by contradiction, if a fact has the target's negation for a premise. -/
def denial (facts : Array Fact) (goal : MVarId) : MetaM (Option String) := do
  let head := (← instantiateMVars (← goal.getType)).cleanupAnnotations.getAppFn
  let asksForIt (e : Expr) := e.isForall && e.bindingDomain!.not?.any (·.getAppFn == head)
  unless facts.any (·.statement.find? asksForIt |>.isSome) && !(← isPlain (← goal.getType)) do return none
  return s!"refine Classical.byContradiction fun {(← freshNames [`h]).head!} => ?_"

/-- Values for the target's `∃`: what the lemmas speak of, and what the goal has. -/
def witnesses (lemmas : Array Fact) (goal : MVarId) : MetaM (Array Script) := do
  let terms ← termsOf goal
  let_expr Exists type body := ← opened terms[0]! | return #[]
  let isNumber := type.isConstOf ``Nat || type.isConstOf ``Int
  let spoken ← (if isNumber then #[] else lemmas).flatMapM fun fact => withoutModifyingState do
    let (unknowns, _, conclusion) ← forallMetaTelescope fact.statement
    for x in unknowns do
      if ← isProof x then continue
      if let some e := (← guessesFor (← x.mvarId!.getDecl).userName (← inferType x) #[])[0]? then discard (isDefEq x e)
    subterms #[← instantiateMVars conclusion] fun e => pure ((e.isApp || e.isConst) && !e.hasMVar) <&&> hasType e type
  let own ← guessesFor (if body.isLambda then body.bindingName! else .anonymous) type terms
  let (locals, others) := own.partition (·.isFVar)
  let zero ← if isNumber || type.isAppOf ``Fin then Option.toArray <$> observing? (mkNumeral type 0) else pure #[]
  ((locals.extract 0 2 ++ spoken ++ others ++ zero).toList.eraseDups.toArray.extract 0 4).mapM fun e =>
    return [s!"refine ⟨{← textOf e}, ?_⟩"]

end Advocate.Search
