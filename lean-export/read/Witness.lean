import Advocate.Types

/-!
Lean's own opinion of a counterexample or a witness. It shares only the names of variables with the
translator, which it checks: each value is built at the type that the statement declares, and the
statement is then worked out on the values as far as the kernel and `simp` get.
-/

open Lean Meta

namespace Advocate.Witness

/-- A value as `witness.cpp` writes it. -/
inductive Raw where
  | number (value : Int)
  /-- By the index of its constructor. -/
  | made (index : Nat) (data : Array Raw)
  /-- A `Bool`, a `Prop` or an `Option`, or a structure whose only data is one. -/
  | simple (index : Nat) (data : Array Raw)
  | pair (first second : Raw)
  | entries (all : Array Raw)
  /-- With a period, it is a sequence that repeats from `start` on. -/
  | table (start period : Nat) (keys results : Array Raw) (usual : Raw)
  /-- As a table's usual result: whether the argument is a square left of the axis. -/
  | left
  deriving FromJson, Inhabited

structure Given where
  /-- That of its binder. -/
  name : String
  value : Raw
  deriving FromJson

structure Example where
  /-- What the statement is said to be. -/
  truth : Bool
  values : Array Given
  /-- False under rules that Lean's definitions do not follow. -/
  followsLean : Bool
  deriving FromJson

inductive Objection where
  | rejected (why : String)
  | unsettled (why : String)

/-- It knows the numbers among the values, which may be the witnesses that their proofs need. -/
abbrev CheckM := ReaderT (List Int) (ExceptT Objection MetaM)

def object {α : Type} (objection : Objection) : CheckM α := throwThe Objection objection

def objectionTo {α : Type} (action : CheckM α) : CheckM (Except Objection α) := do
  liftM (m := MetaM) (action.run (← read)).run

/-! Working out a closed proposition. Each way gets a fraction of a second, and so little memory. -/

def briefly {α : Type} (thousands : Nat) (action : MetaM (Option α)) : MetaM (Option α) :=
  withTheReader Core.Context ({ · with maxHeartbeats := thousands * 1000, maxRecDepth := 2000 }) <|
    withCurrHeartbeats <| withoutModifyingState <| tryCatchRuntimeEx action fun _ => pure none

def isOfLibrary (env : Environment) (name : Name) : Bool :=
  (env.getModuleIdxFor? name).any fun index =>
    [`Init, `Std, `Lean, `Batteries, `Mathlib, `Advocate].contains env.header.moduleNames[index.toNat]!.getRoot

/-- Opens the sets that were built here and the user's propositions, which seldom have instances of `Decidable`. -/
def opened (p : Expr) : MetaM Expr := transform p (pre := fun part => do
  let some name := part.getAppFn.constName? | return .continue
  if let (``Membership.mem, #[_, _, _, set@(.lam ..), element]) := part.getAppFnArgs then
    if ← isDefEq part (set.app element) then return .visit (set.beta #[element])
  if isOfLibrary (← getEnv) name || !(← isProp part) || (← isRecursiveDefinition name) then return .continue
  return (← unfoldDefinition? part).elim .continue (.visit ·.headBeta))

def byKernel (p : Expr) (truth : Bool) : MetaM Bool := Option.isSome <$> briefly 2000 do
  let decision ← try mkDecide p catch _ => mkDecide (← opened p)
  let type ← mkEq decision (toExpr truth)
  let levelParams := (collectLevelParams {} type).params.toList
  let claim := Declaration.thmDecl { name := `_witness, levelParams, type, value := ← mkEqRefl (toExpr truth) }
  let limits := maxRecDepth.set (maxHeartbeats.set {} 200) 10000
  let (env, cancel) := ((← getEnv).toKernelEnv, (← readThe Core.Context).cancelTk?)
  -- The kernel counts its steps from the start of the task.
  return (Task.spawn fun _ => (env.addDecl limits claim cancel).toOption).get

/-- The user's and the games' definitions behind it. -/
partial def definitionsIn (e : Expr) : StateT NameSet MetaM Unit :=
  e.getUsedConstants.forM fun name => do
    if isOfLibrary (← getEnv) name || (← get).contains name || (← isMatcher name) || (← isProjectionFn name) then return
    let .defnInfo info ← getConstInfo name | return
    if isAuxRecursor (← getEnv) name || name.isInternalDetail && !isPrivateName name then return
    modify (·.insert name)
    definitionsIn info.value

def simplified (p : Expr) : MetaM (Option Expr) := briefly 2000 do
  let mut rules ← (← getSimpTheorems).addConst ``funext_iff
  for name in (← (definitionsIn p).run {}).2 do rules ← rules.addDeclToUnfold name
  let context ← Simp.mkContext { decide := false } #[rules] (← getSimpCongrTheorems)
  return (← simp p context #[← Simp.getSimprocs]).1.expr

def isShown (p : Expr) (truth : Bool) : MetaM Bool := do
  if ← byKernel p truth then return true
  if ← byKernel p !truth then return false
  let some simpler ← simplified p | return false
  byKernel simpler truth

def byTactics (p : Expr) : MetaM Bool := do
  let goals : Array Expr := #[(← simplified p).getD p, ← opened p]
  let tactics := #[← `(tactic| ((repeat intro _); grind)),
    ← `(tactic| ((repeat intro _); (try dsimp only); (repeat' split) <;> omega)),
    ← `(tactic| (repeat' constructor))]
  goals.anyM fun goal => tactics.anyM fun tactic => Option.isSome <$> briefly 10000 do
    let goal ← mkFreshExprMVar (some goal)
    let (left, _) ← Elab.runTactic goal.mvarId! tactic { errToSorry := false }
    return if left.isEmpty && !(← instantiateMVars goal).hasSyntheticSorry then some () else none

/-- Whether one of these numbers, or a small one, is seen to be a witness. -/
partial def byWitness (numbers : List Int) (p : Expr) (depth := 2) : MetaM Bool := do
  let (``Exists, #[type, q]) := (← whnfD p).getAppFnArgs | isShown p true
  let numbers := numbers ++ (List.range 9).flatMap fun (n : Nat) => [(n : Int), -n - 1]
  let tried := match (← whnfD type).constName? with
    | ``Nat => (numbers.map Int.toNat).eraseDups.map toExpr
    | ``Int => numbers.eraseDups.map toExpr
    | _ => []
  pure (depth > 0) <&&> tried.anyM fun x => byWitness numbers (q.beta #[x]) (depth - 1)

/-! Building a value. -/

def textOf (e : Expr) : MetaM String := do
  return " ".intercalate (((← ppExpr e).pretty.splitOn "\n").map (·.trimAscii.toString))

/-- A stand-in for the proof of `p`, once Lean has shown it. `around` are the local variables. -/
def proofOf (p : Expr) (around : Array Expr) : CheckM Expr := do
  let general ← mkForallFVars around p
  let isAlone ← pure (!around.isEmpty && !p.hasFVar) <&&> isShown p true
  unless isAlone || (← isShown general true) do
    if ← isShown general false then object (.rejected s!"`{← textOf general}` is false")
    unless ← byWitness (← read) general <||> byTactics general do object (.unsettled s!"it cannot tell whether `{← textOf general}`")
  mkSorry p false

def decision (p : Expr) : MetaM Expr := do
  let type := mkApp (mkConst ``Decidable) p
  return (← synthInstance? type).getD (mkApp (mkConst ``Classical.propDecidable) p)

/-- The values of so many fields, from their tuple. -/
def Raw.fields : Raw → Nat → Array Raw
  | .pair first rest, count + 2 => #[first] ++ rest.fields (count + 1)
  | only, _ => #[only]

/-- The first number in a square, whichever structures are around it. -/
partial def columnOf (x : Expr) : MetaM Expr := do
  let type ← whnfD (← inferType x)
  if type.isConstOf ``Int then return x
  let name := type.getAppFn.constName!
  columnOf (← mkProjection x (getStructureFields (← getEnv) name)[0]!)

mutual

partial def build (type : Expr) (raw : Raw) (around : Array Expr) : CheckM Expr := do
  let reduced ← whnfD type
  let misfit {α : Type} : CheckM α := do object (.rejected s!"it has not the form of a `{← textOf type}`")
  if reduced.isForall then
    let .table start period keys results usual := raw | misfit
    return ← function reduced start period (keys.zip results) usual around
  if reduced.isProp then
    let .simple index #[] := raw | misfit
    return mkConst (if index == 0 then ``False else ``True)
  let some name := reduced.getAppFn.constName? | misfit
  if name == ``Nat || name == ``Int then
    let .number value := raw | misfit
    return ← if name == ``Int then pure (toExpr value) else if value < 0 then misfit else pure (toExpr value.toNat)
  if name == ``String then return mkApp (mkConst ``String.ofList) (← build (toTypeExpr (List Char)) raw around)
  if name == ``List || name == `Finset && isOfLibrary (← getEnv) name then
    let .entries all := raw | misfit
    let element := reduced.appArg!
    let all ← all.mapM (build element · around)
    if name == ``List then return ← mkListLit element all.toList
    let comparison ← withLocalDeclsDND #[(`a, element), (`b, element)] fun xs => do
      mkLambdaFVars xs (← decision (← mkEq xs[0]! xs[1]!))
    let add ← withLetDecl `compare (← mkAppM ``DecidableEq #[element]) comparison fun x => do
      return (← instantiateMVars (← mkAppOptM ``Insert.insert #[element, reduced, none])).replaceFVar x comparison
    return all.foldr (mkApp2 add) (← mkAppOptM ``EmptyCollection.emptyCollection #[reduced, none])
  let .inductInfo info ← getConstInfo name | misfit
  let raw : Raw := match raw, [``Bool, ``Option].contains name with
    | .simple index data, true => .made index data
    | _, _ => raw
  let index := if let .made index _ := raw then index else 0
  let some constructor := info.ctors[index]? | misfit
  let mut value := mkAppN (.const constructor reduced.getAppFn.constLevels!) reduced.getAppArgs
  let count ← forallTelescope (← inferType value) fun fields _ => Array.size <$> fields.filterM (notM <| isProof ·)
  let mut data := (if let .made _ data := raw then data else raw.fields count).toList
  if data.length != count then return ← misfit
  repeat
    let .forallE _ field _ _ ← inferType value | break
    let field ← Core.betaReduce field
    if ← isProp field then value := value.app (← proofOf field around)
    else (value, data) := (value.app (← build field data.head! around), data.tail)
  return value

/-- `fun x => if x = key then result else … usual`. A key that its type lacks is never looked up. -/
partial def function (type : Expr) (start period : Nat) (entries : Array (Raw × Raw))
    (usual : Raw) (around : Array Expr) : CheckM Expr :=
  withLocalDeclD `x type.bindingDomain! fun x => do
    let result := type.bindingBody!.instantiate1 x
    if ← isProof x then
      return ← mkLambdaFVars #[x] (← build result ((entries[0]?.map (·.2)).getD usual) (around.push x))
    let looked ← if period == 0 then pure x else do
      let offset ← mkAppM ``HMod.hMod #[mkNatSub x (toExpr start), toExpr period]
      mkAppM ``Min.min #[x, mkNatAdd (toExpr start) offset]
    let domain ← inferType looked
    let rec chain (entries : List (Raw × Raw)) (around : Array Expr) : CheckM Expr := do
      let (key, value) :: rest := entries
        | if usual matches .left then return ← mkLT (← columnOf x) (toExpr (0 : Int))
          build result usual around
      match ← objectionTo (build domain key (if domain.hasFVar then around else #[])) with
      | .error (.rejected _) => chain rest around
      | .error unsettled => object unsettled
      | .ok key =>
        let test ← mkEq looked key
        let branch (given : Expr) (k : Array Expr → CheckM Expr) :=
          withLocalDeclD `h given fun h => do mkLambdaFVars #[h] (← k (around.push h))
        let (yes, no) := (← branch test (build result value), ← branch (mkNot test) (chain rest))
        let head := #[result, test, ← decision test]
        return mkAppN (.const ``ite [← getLevel result]) (head ++ #[yes.bindingBody!, no.bindingBody!])
    mkLambdaFVars #[x] (← chain entries.toList (around.push x))

end

/-! Putting the values into the statement. -/

structure Fact where
  proposition : Expr
  truth : Bool

/-- A binder that may have a value, as a metavariable, with the quantifier that it is of. -/
structure Binder where
  name : String
  hole : Expr
  whole : Fact
  /-- It is inside a notion of the library, such as `∣`, which may have been read without it. -/
  isOptional : Bool

/-- One way for a proposition to have its truth. -/
structure Way where
  binders : Array Binder := #[]
  facts : Array Fact := #[]

/-- Whether the type is made of numbers alone, so that there is nothing to accept in a value of it. -/
def isPlain (type : Expr) : MetaM Bool :=
  return (← reduceAll type).getUsedConstants.all [``Nat, ``Int, ``Bool, ``Prod, ``List, ``Option].contains

/-- The ways in which `p` can have this truth. It is taken apart only for binders with these names. -/
partial def ways (names : Array String) (inLibrary : Bool) (p : Expr) (truth : Bool) : MetaM (Array Way) :=
  withIncRecDepth do
    let p ← whnfCore p
    let whole : Array Way := #[{ facts := #[⟨p, truth⟩] }]
    let ifUseful (found : Array Way) :=
      if found.size ≤ 32 && found.any (·.binders.any (names.contains ·.name)) then found else whole
    let within (part : Fact) := ways names inLibrary part.proposition part.truth
    let both (a b : Fact) : MetaM (Array Way) := do
      let (these, those) := (← within a, ← within b)
      if these.size * those.size > 32 then return whole
      return these.flatMap fun one => those.map fun other => ⟨one.binders ++ other.binders, one.facts ++ other.facts⟩
    let either (a b : Fact) : MetaM (Array Way) := return ifUseful ((← within a) ++ (← within b))
    let bind (name : Name) (type : Expr) (body : Expr → MetaM Expr) : MetaM (Array Way) := do
      if ← isProp type then return ← both ⟨type, true⟩ ⟨← body (← mkSorry type false), truth⟩
      let hole ← mkFreshExprMVar type
      let binder : Binder :=
        ⟨shownName name, hole, ⟨p, truth⟩, ← pure inLibrary <&&> isPlain type⟩
      return (← within ⟨← body hole, truth⟩).map fun way => { way with binders := #[binder] ++ way.binders }
    if let .forallE name type body _ := p then
      if !truth then return ← bind name type (pure ∘ body.instantiate1)
      let isImplication ← pure !body.hasLooseBVars <&&> isProp type
      return ← if isImplication then either ⟨type, false⟩ ⟨body, true⟩ else pure whole
    match p.getAppFnArgs, truth with
    | (``Not, #[q]), _ => within ⟨q, !truth⟩
    | (``And, #[a, b]), true | (``Or, #[a, b]), false => both ⟨a, truth⟩ ⟨b, truth⟩
    | (``And, #[a, b]), false | (``Or, #[a, b]), true => either ⟨a, truth⟩ ⟨b, truth⟩
    | (``ite, #[_, test, _, a, b]), _ =>
      return ifUseful ((← both ⟨test, true⟩ ⟨a, truth⟩) ++ (← both ⟨test, false⟩ ⟨b, truth⟩))
    | (``Exists, #[type, q]), true => bind (if q.isLambda then q.bindingName! else `x) type (pure <| q.beta #[·])
    | (``Eq, #[type, f, g]), false =>
      let .forallE name domain _ _ ← whnfD type | return whole
      bind name domain fun x => mkEq (f.beta #[x]) (g.beta #[x])
    | (name, _), _ =>
      if names.isEmpty || (← isRecursiveDefinition name) then return whole
      let some unfolded ← unfoldDefinition? p | return whole
      ifUseful <$> ways names (isOfLibrary (← getEnv) name) unfolded truth

/-- The ways to give the binders values of their names, in order. Mostly there is one. -/
def placements : List Binder → List Given → List (List (Option Raw))
  | [], _ => [[]]
  | binder :: later, values =>
    let own := values.filter (·.name == binder.name)
    let others := values.filter (·.name != binder.name)
    let rivals := later.countP (·.name == binder.name)
    let taking := (own.take (max 1 (own.length - rivals))).zipIdx.flatMap fun (given, i) =>
      (placements later (own.drop (i + 1) ++ others)).map (some given.value :: ·)
    let skips := own.length ≤ rivals || binder.isOptional
    (taking ++ if skips then (placements later values).map (none :: ·) else []).take 64

def examine (binders : Array Binder) (facts : Array Fact) (values : List (Option Raw)) : CheckM Unit := do
  let mut facts := facts
  for binder in binders, value in values do
    let type ← instantiateMVars (← inferType binder.hole)
    match value, type.hasExprMVar with
    | some raw, false =>
      let about (why : String) := do return s!"`{binder.name}` as a `{← textOf type}`: {why}"
      match ← objectionTo (build type raw #[]) with
      | .ok built => binder.hole.mvarId!.assign built
      | .error (.rejected why) => object (.rejected s!"Lean rejects {← about why}")
      | .error (.unsettled why) => object (.unsettled s!"Lean cannot accept {← about why}")
    | _, _ => if !facts.isEmpty then facts := facts.push binder.whole
  for { proposition, truth } in facts do
    let p ← Core.betaReduce (← instantiateMVars proposition)
    if ← pure !p.hasExprMVar <&&> isShown p !truth then
      object (.rejected s!"Lean shows that `{← textOf p}` is {!truth}")

/-- `null`, or an object with the field `rejected` or `unsettled`. -/
def opinion (statement : Expr) (given : Example) : MetaM Json := withLCtx {} #[] <| withDefault do
  let objections : MetaM (Array Objection) := do
    let numbers := given.values.toList.filterMap fun | ⟨_, .number value⟩ => some value | _ => none
    let mut objections := #[]
    for { binders, facts } in ← ways (given.values.map (·.name)) false statement given.truth do
      for values in placements binders.toList given.values.toList do
        let outcome := (examine binders (if given.followsLean then facts else #[]) values).run numbers
        let .error objection ← withoutModifyingState outcome.run | return #[]
        objections := objections.push objection
    return objections
  let unlimited := withTheReader Core.Context ({ · with maxHeartbeats := 0, maxRecDepth := 10000 })
  let found : Array Objection ← tryCatchRuntimeEx (unlimited objections) fun error =>
    return #[.unsettled s!"Lean cannot check the values: {← error.toMessageData.toString}"]
  return match found.toList.find? (· matches .unsettled _) <|> found.toList.head? with
    | none => .null
    | some (.rejected why) => json% {rejected: $why}
    | some (.unsettled why) => json% {unsettled: $why}

end Advocate.Witness
