import Advocate.Ground
import Advocate.Types

/-!
A statement with type variables, at small types. Each such *trial* follows from the statement, so a
counterexample to it refutes the statement, and a proof of it proves nothing more.
-/

open Lean Meta

namespace Advocate

/-- What is run in place of a statement. -/
structure Trial where
  statement : Expr
  /-- Each type variable, with the text of its type. -/
  types : Array (String × String) := #[]
  /-- Tactics that turn the goal `¬ original` into `¬ statement`. -/
  reductions : Array String := #[]
  /-- Of the trials that hold, the first of the greatest weight is reported. With 0, it can only refute. -/
  weight : Nat := 1

/-- What `lean_reader.cpp` reads beside the translation. -/
def Trial.description (trial : Trial) (index : Nat) : Json :=
  json% {trial: $index, types: $(trial.types), reductions: $(trial.reductions), weight: $(trial.weight)}

def reduction (binders arguments : Array String) : String :=
  let spaced (words : Array String) := String.join (words.toList.map (" " ++ ·))
  s!"refine mt (fun all{spaced binders} => @all{spaced arguments}) ?_"

def numbered (stem : String) (count : Nat) : Array String := .ofFn (n := count) (s!"{stem}_{·}")

structure Plan where
  /-- Each variable gets the first that has its instances. Those that do not exist are passed over. -/
  types : List String
  /-- They come first for a variable that has a class with laws. -/
  unusual : List String := []
  /-- Whether the fields of a class become variables, if it has no laws or is the user's own. -/
  opensClasses : Bool := false
  weight : Nat := 1

def usualTypes := ["Nat", "Int", "Fin 3", "Bool", "Unit", "Multiplicative Int", "ZMod 3", "Rat"]

def plans : List Plan := [
  { types := usualTypes },
  -- Only on a finite type can a table be injective, or meet a law.
  { types := ["Fin 3", "ZMod 3"], opensClasses := true },
  -- These lack what numbers have by luck: a commutative product, a total order, no negatives.
  { types := usualTypes, unusual := ["Equiv.Perm (Fin 3)", "Nat × Nat", "Int"], weight := 0 },
  { types := "Fin 0" :: "Unit" :: usualTypes, weight := 0 }]

/-- The lowest universes in which every sort is a type. -/
def atLowestUniverses (statement : Expr) : Expr :=
  let names := (collectLevelParams {} statement).params.toList
  statement.instantiateLevelParams names <| names.map fun name =>
    if (Expr.sort (.param name)).occurs statement then 1 else 0

/-- If a variable of this type is a type or a family of them, the types of its arguments. -/
def familyArguments? (type : Expr) : MetaM (Option (Array Expr)) :=
  forallTelescopeReducing type (whnfType := true) fun xs result =>
    if result.isSort && !result.isProp then some <$> xs.mapM (inferType ·) else pure none

def isGeneric (statement : Expr) : MetaM Bool :=
  lambdaLetTelescope statement fun _ inner => forallTelescope inner fun xs _ =>
    xs.anyM fun x => return (← familyArguments? (← inferType x)).isSome

def elaborated? (text : String) (type : Expr) : MetaM (Option Expr) := do
  let .ok written := Parser.runParserCategory (← getEnv) `term text | return none
  let read := Elab.Term.withoutErrToSorry <| Elab.Term.withoutAutoBoundImplicit <|
    Elab.Term.withSynthesize (Elab.Term.elabTermEnsuringType written type)
  try return Option.filter (fun e => !e.hasMVar && !e.hasFVar) (← instantiateMVars (← read.run')) catch _ => return none

/-- One that rests on a proof which was left out, or on an axiom, may not be an instance at all. -/
def instance? (type : Expr) : MetaM (Option Expr) := do
  let env ← getEnv
  let isUnproved (name : Name) := (env.find? name).any fun info =>
    info matches .axiomInfo _ | .thmInfo _ || info.value?.any (·.hasSorry)
  let found ← tryCatchRuntimeEx (synthInstance? type) fun _ => pure none
  return found.filter fun it => !(groundOf env it).any isUnproved

/-- The classes among the leading binders that depend on none of the others. A variable asks for `Nonempty`. -/
def closedClasses (statement : Expr) : MetaM (Array Expr) :=
  forallTelescope statement fun xs _ => xs.filterMapM fun x => do
    let type ← Core.betaReduce (← inferType x)
    let type ← if type.isFVar then mkAppM ``Nonempty #[type] else pure type
    let isClosed ← pure (!xs.any (type.containsFVar ·.fvarId!)) <&&> notM (isDecision type)
    return if isClosed && (← isClass? type).isSome then some type else none

/-- The constructor of a class with data, applied to its parameters, and whether it has any laws. -/
def constructorOfClass? (type : Expr) : TranslateM (Option (Expr × Bool)) := do
  let type ← whnfR type
  let some name := type.getAppFn.constName? | return none
  unless isStructure (← getEnv) name && (← roleOf type) == .static do return none
  let constructor := (getStructureCtor (← getEnv) name).name
  withFields type constructor fun fields => do
    return (mkAppN (.const constructor type.getAppFn.constLevels!) type.getAppArgs, !(← fields.allM isValue))

def Plan.opened? (plan : Plan) (type : Expr) : TranslateM (Option Expr) := do
  let some (constructor, hasLaws) ← constructorOfClass? type | return none
  let isOwn := !isLibrary (← getEnv) constructor.getAppFn.constName!
  return if plan.opensClasses && (isOwn || !hasLaws) then some constructor else none

/-- The text and the value for a type variable, where `rest` gives what follows it. A family is constant. -/
def Plan.choose (plan : Plan) (name : Name) (sort : Expr) (arguments : Array Expr) (rest : Expr → Expr) :
    TranslateM (String × Expr) := do
  let demands ← withLocalDeclD name sort fun x =>
    return (← closedClasses (rest x)).filter (·.containsFVar x.fvarId!) |>.map (·.abstract #[x])
  let constant (text : String) := arguments.foldl (fun text _ => "fun _ => " ++ text) text
  let monads := if arguments matches #[.sort _] then ["Option"] else []
  let fitting (texts : List String) (test : Array Expr → TranslateM Bool) := texts.findSomeM? fun text => do
    let some type ← elaborated? text sort | return none
    return if ← test (demands.map (·.instantiateBetaRevRange 0 1 #[type])) then some (text, type) else none
  let isMet (demand : Expr) : TranslateM Bool :=
    Option.isSome <$> plan.opened? demand <||> Option.isSome <$> instance? demand
  let hasLaws (demand : Expr) := return (← constructorOfClass? demand).any (·.2)
  let usual := monads ++ plan.types.map constant
  let ways := [
    fitting (if demands.isEmpty then [] else plan.unusual.map constant) fun all => all.anyM hasLaws <&&> all.allM isMet,
    fitting usual (·.allM isMet),
    fitting usual (·.allM fun demand => isProp demand <||> isMet demand)]
  (← ways.findSomeM? id).getDM <| throwError "none of the small types has the instances that `{name.eraseMacroScopes}` needs"

/-- `trial.statement` is what follows the binders `before`. A class of proofs may stay as a hypothesis. -/
partial def Plan.follow (plan : Plan) (before : Array Expr) (trial : Trial) : TranslateM Trial := withIncRecDepth do
  let keep (body x : Expr) := plan.follow (before.push x) { trial with statement := body.instantiate1 x }
  let (name, type, body, info) ← match trial.statement.consumeMData with
    | .forallE name type body info => pure (name, type, body, info)
    | .letE name type value body _ => return ← withLetDecl name type value (keep body)
    | conclusion => return { trial with statement := ← mkForallFVars before conclusion (usedLetOnly := false) }
  let rest (value : Expr) := body.instantiateBetaRevRange 0 1 #[value]
  let kept := numbered "x" (← before.filterM (notM ·.fvarId!.isLetVar)).size
  let goOn (statement : Expr) (text : String) (types := trial.types) (fields : Array String := #[]) :=
    plan.follow before { trial with
      statement, types, reductions := trial.reductions.push (reduction (kept ++ fields) (kept.push s!"({text})")) }
  if let some arguments ← familyArguments? type then
    let (text, value) ← plan.choose name type arguments rest
    return ← goOn (rest value) text (trial.types.push (name.eraseMacroScopes.toString, text))
  if !trial.types.isEmpty && (← isClass? type).isSome then
    if let some constructor ← plan.opened? type then
      let (statement, fields) ← forallTelescope (← inferType constructor) fun fields _ =>
        return (← mkForallFVars fields (rest (mkAppN constructor fields)), numbered "y" fields.size)
      let words := s!"@{constructor.getAppFn.constName!}" :: .replicate constructor.getAppNumArgs "_" ++ fields.toList
      return ← goOn statement (" ".intercalate words) (fields := fields)
    if let some found ← instance? type then return ← goOn (rest found) "inferInstance"
    if ← isDecision type then
      let classical ← forallTelescopeReducing type (whnfType := true) fun xs result =>
        mkLambdaFVars xs (mkApp (mkConst ``Classical.propDecidable) result.appArg!)
      return ← goOn (rest classical) "by classical exact inferInstance"
    unless ← isProp type do throwError "at the small types there is no instance of `{type}`"
  withLocalDecl name info type (keep body)

/-- Throws if there is no trial that could hold. -/
def atSmallTypes (statement : Expr) : MetaM (Array Trial) := do
  let mut (trials, failure) := ((#[] : Array Trial), none)
  for plan in plans do
    if plan.weight == 0 && trials.isEmpty then break
    try
      let trial ← (plan.follow #[] { statement := atLowestUniverses statement, weight := plan.weight }).run {} |>.run' {}
      unless trials.any (·.statement == trial.statement) do trials := trials.push trial
    catch error => failure := failure <|> some error
  if let (#[], some error) := (trials, failure) then throw error
  return trials

end Advocate
