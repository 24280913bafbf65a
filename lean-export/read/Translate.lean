import Advocate.Equations
import Advocate.Inversion
import Advocate.Primitives
import Advocate.Printing

/-!
A closed Lean term, with the definitions behind it, as the JSON of a term that advocate can run. Each
definition is specialised to its types and instances, and proofs are erased. No value is ever normalised.
-/

open Lean Meta

namespace Advocate

def maxNodes : Nat := 200000

partial def occurrences (e : Expr) (index : Nat) : Nat :=
  if e.looseBVarRange ≤ index then 0 else match e with
    | .bvar i => if i == index then 1 else 0
    | .app f a => occurrences f index + occurrences a index
    | .lam _ _ body _ => occurrences body (index + 1)
    | .forallE _ domain body _ => occurrences domain index + occurrences body (index + 1)
    | .letE _ _ value body _ => occurrences value index + occurrences body (index + 1)
    | .mdata _ inner | .proj _ _ inner => occurrences inner index
    | _ => 0

/-- The right side of a definition's equation, in which a recursive one calls itself. -/
def definitionOf (f : Expr) : MetaM (Option Expr) := do
  let .const name levels := f | return none
  let env ← getEnv
  if let some info := Elab.Structural.eqnInfoExt.find? env name then
    return info.value.instantiateLevelParams info.levelParams levels
  if let some info := Elab.WF.eqnInfoExt.find? env name then
    return info.value.instantiateLevelParams info.levelParams levels
  let info@(.defnInfo _) ← getConstInfo name | return none
  if info.isUnsafe || info.isPartial then return none
  return info.instantiateValueLevelParams! levels

def isRecursive (env : Environment) (name : Name) : Bool :=
  (Elab.Structural.eqnInfoExt.find? env name).isSome || (Elab.WF.eqnInfoExt.find? env name).isSome

/-- Runs `k` within the definition of `name`. -/
def inside {α : Type} (name : Name) (k : TranslateM α) : TranslateM α := do
  let isNamed := isLibrary (← getEnv) name && !(← isProjectionFn name) && !(← isReducible name)
  withReader (fun position => { position with
    blamed := position.blamed <|> if isNamed then some name else none }) k

/-- The application with its values and proofs abstracted, and with the local variables on which its
types and instances depend. Calls that have the same one share a helper. -/
partial def specialisation (e : Expr) : TranslateM (Expr × Array Expr) := do
  let rec abstract (f : Expr) (args : List Expr) (parameters passed : Array Expr) : TranslateM (Expr × Array Expr) := do
    let arg :: rest := args | return (← mkLambdaFVars parameters f, passed)
    let .forallE name domain _ _ ← whnfD (← inferType f) | refuse m!"`{e}`"
    if (← roleOf domain) == .static then return ← abstract (.app f arg) rest parameters passed
    withLocalDeclD name domain fun x => abstract (.app f x) rest (parameters.push x) (passed.push arg)
  let (general, passed) ← abstract e.getAppFn e.getAppArgs.toList #[] #[]
  let (key, captured) ← closure general
  return (key, captured ++ passed)

mutual

/--
Connectives are printed from their parts. Anything else that may be shown gets Lean's text for it: as
its `spelling` if an explanation can go on into its parts, and otherwise as its `text`.
-/
partial def term (e : Expr) : TranslateM Json := do
  let position ← read
  let e := e.consumeMData
  if let .letE name type value body _ := e then
    if isInlined value then return ← withLetDecl name type value fun x => term (body.instantiate1 x)
  if !position.showsPropositions || e.isFVar || e.isLit || position.isLeading && e.isForall then
    return ← bare e
  let position := { position with isLeading := false }
  if [``And, ``Or, ``Not, ``Iff].any e.isAppOf then return ← withReader (fun _ => position) (bare e)
  let isProposition ← isProp e
  let hasParts := e.isForall || e.isLambda || e.isLet || [``Exists, ``ite, ``dite].any e.isAppOf ||
    (← isMatcherApp e)
  let json ← withReader (fun _ => if hasParts then position else { position with showsValues := isProposition }) (bare e)
  unless isProposition || position.showsValues do return json
  return json.setObjVal! (if hasParts then "spelling" else "text") (← template e)

partial def bare (e : Expr) : TranslateM Json := withIncRecDepth do
  if (← modifyGet fun tables => (tables.nodes, { tables with nodes := tables.nodes + 1 })) > maxNodes then
    throwError "with its definitions, the statement is past the limit of {maxNodes} parts"
  match e with
  | .mdata _ inner => bare inner
  | .fvar _ => application e #[]
  | .lit (.natVal number) => return literal "nat" number
  | .lit (.strVal text) => bare (mkApp (mkConst ``String.ofList) (toExpr text.toList))
  | .forallE name domain body _ => universal name domain body
  | .lam name domain body _ => match ← roleOf domain with
    | .value => binding "lambda" name domain #[] fun x => term (body.instantiate1 x)
    | .erased => binding "lambda" `_ (mkConst ``Unit) #[] fun _ =>
      withLocalDeclD name domain fun x => term (body.instantiate1 x)
    | .static => refuse m!"a polymorphic function as a value"
  | .letE name type value body _ => definition name type value body #[]
  | _ => application e.getAppFn e.getAppArgs

partial def universal (name : Name) (domain body : Expr) : TranslateM Json := do
  if (← roleOf domain) == .value then
    return ← asWritten <$> quantify term "forall" name domain fun x => term (body.instantiate1 x)
  withLocalDeclD name domain fun h => do
    if ← isProp domain then
      let premise ← withReader ({ · with isLeading := false }) (term domain)
      return node "implies" #[premise, ← term (body.instantiate1 h)]
    unless ← isDecision domain do refuse m!"a variable of the type `{domain}`"
    term (body.instantiate1 h)

partial def definition (name : Name) (type value body : Expr) (args : Array Expr) : TranslateM Json := do
  let rest (x : Expr) := if args.isEmpty then term (body.instantiate1 x)
    else application (body.instantiate1 x) args
  if value.isFVar || (← roleOf type) != .value then rest value
  else
    let isShown ← pure ((← read).showsPropositions && args.isEmpty) <&&> isProp (body.instantiate1 value)
    let value ← withReader (fun at_ => { at_ with showsValues := at_.showsValues || isShown }) (term value)
    binding "let" name type #[value] rest

partial def applyTo (f : Json) (args : Array Expr) : TranslateM Json :=
  args.foldlM (init := f) fun f arg => do
    match ← roleOfTerm arg with
    | .value => return node "apply" #[f, ← term arg]
    | .erased => return node "apply" #[f, ← bare (mkConst ``Unit.unit)]
    | .static => refuse m!"a polymorphic function as a value"

partial def application (f : Expr) (args : Array Expr) : TranslateM Json := withIncRecDepth do
  match f with
  | .app .. => application f.getAppFn (f.getAppArgs ++ args)
  | .mdata _ inner => application inner args
  | .letE name type value body _ => definition name type value body args
  | .lam name domain body _ =>
    let some arg := args[0]? | bare f
    let isCheap := !arg.hasFVar && (arg.isRawNatLit || arg.isAppOf ``OfNat.ofNat)
    if isCheap || occurrences body 0 ≤ 1 || (← whnfD domain).isForall then
      application (body.instantiate1 arg) (args.extract 1)
    else definition name domain arg body (args.extract 1)
  | .proj _ index subject => projection index subject args
  | .const name _ =>
    let arity := (← getConstInfo name).type.getForallArity
    let e := mkAppN f args
    if args.size < arity then
      let .forallE binder domain _ info ← whnfD (← inferType e) | refuse m!"`{e}`"
      bare (.lam binder domain (.app e (.bvar 0)) info)
    else if name == ``Nat.rec then applyTo (← recursion term (mkAppN f (args.extract 0 arity))) (args.extract arity)
    else if ← isEliminator name then eliminate term e
    else constant name (mkAppN f (args.extract 0 arity)) (args.extract arity)
  | .fvar x =>
    let some value := (← x.getValue?).filter isInlined | applyTo (← mention f) args
    applyTo (← withReader ({ · with showsPropositions := false }) (bare value)) args
  | .lit _ | .forallE .. => bare f
  | _ => refuse m!"`{f}`"

partial def projection (index : Nat) (subject : Expr) (args : Array Expr) : TranslateM Json := do
  unless ← isValue subject do
    let some field ← withTransparency .all (project? subject index) | refuse m!"the instance `{subject}`"
    return ← application field args
  let type ← whnfD (← inferType subject)
  refuseInside type
  let name := type.getAppFn.constName!
  let field ← withFields type (← getConstInfoInduct name).ctors.head! fun fields => do
    let data ← fields.filterM isValue
    let position := data.idxOf fields[index]!
    if ← isTuple type then
      let rest := position.fold (fun _ _ rest => node "second" #[rest]) (← term subject)
      if data.size == 1 then return ← retyped (← inferType data[0]!) rest
      return if position + 1 == data.size then rest else node "first" #[rest]
    let parts ← data.mapM fun x => return (shape "any").setObjVal! "binder" (← declare x)
    return matchNode (← term subject) #[(shape "constructor" parts, ← mention fields[index]!)]
  applyTo field args

/-- `e` has just the arguments that the constant's type shows, and `extra` are any others. -/
partial def constant (name : Name) (e : Expr) (extra : Array Expr) : TranslateM Json := do
  let env ← getEnv
  let args := e.getAppArgs
  if name == ``sorryAx then refuse m!"a definition that has an error or a `sorry`"
  if isLibrary env name then
    if let some json ← primitive term e then return ← applyTo json extra
    if (← rewritten? e).isSome then
      let body (applied : Expr) := do term (← (← rewritten? applied).getDM (refuse m!"`{name}`"))
      return ← applyTo (← call name e body) extra
  if let some info ← getProjectionFnInfo? name then
    return ← projection info.i args[info.numParams]! (args.extract (info.numParams + 1) ++ extra)
  match ← getConstInfo name with
  | .ctorInfo info =>
    let type ← whnfD (← inferType e)
    refuseInside type
    let fields ← (← (args.extract info.numParams).filterM isValue).mapM term
    let op := if ← isTuple type then "tuple" else "construct"
    return node op fields [("value", info.cidx), ("type", ← translateType type)]
  | .inductInfo info => call name e (inversion term info)
  | _ =>
    let some value ← definitionOf e.getAppFn | refuse m!"`{privateToUserName name}`"
    if isLibrary env name && !isRecursive env name then inside name (application value (args ++ extra))
    else applyTo (← call name e fun applied => term (value.beta applied.getAppArgs)) extra

/-- An explanation may unfold a proposition of the user's, so the parts of that get their text. -/
partial def call (name : Name) (e : Expr) (body : Expr → TranslateM Json) : TranslateM Json := do
  let (key, args) ← specialisation e
  let env ← getEnv
  helperCall term name key args fun applied => inside name do
    let showsPropositions := !isLibrary env name && !isRecursive env name && (← isProp applied)
    return (← translateType (← inferType applied), ← withReader ({ · with showsPropositions }) (body applied))

end

def withLimits {α : Type} (k : MetaM α) : MetaM α :=
  withTheReader Core.Context ({ · with maxRecDepth := 3000, maxHeartbeats := 200000000 }) <|
    withCurrHeartbeats k

/-- Why a translation failed, in one line. -/
def reasonOf (error : Exception) : MetaM String := do
  if error.isMaxRecDepth then return "with its definitions, the statement is nested too deeply"
  if error.isMaxHeartbeat then return "Lean takes too long to unfold the statement"
  let lines := (← error.toMessageData.toString).splitOn "\n"
  return " ".intercalate (lines.map (·.trimAscii.toString))

def Tables.around (tables : Tables) (term : Json) : Json :=
  json% {term: $term, helpers: $(tables.helpers), inductives: $(tables.inductives)}

/-- Never throws, unless Lean is interrupted: what cannot be run gives a `refusal`. -/
def translate (e : Expr) : MetaM Json :=
  withLimits <| tryCatchRuntimeEx
    (do
      let e ← instantiateMVars e
      unless (← (isValue e).run {} |>.run' {}) do throwError "only a value or a proposition can be run"
      let (json, tables) ← (term e).run {} |>.run {}
      return tables.around json)
    fun error => return json% {refusal: $(← reasonOf error)}

end Advocate
