import Lean

/-!
The translator's tables, and what it makes of types. Proofs are erased, so a type such as `Fin n` is
wider for the program than for Lean, which Invariants.lean makes up for. A function of a proof takes
a `Unit` in its place: it is not the same as its result, since there may be no such proof.
-/

open Lean Meta

namespace Advocate

/-- What becomes of a term or a binder, by its type. -/
inductive Role where
  | value
  /-- A proof, or an instance of which there is at most one. -/
  | erased
  /-- A type or an instance, to which definitions are specialised. -/
  | static
  deriving BEq

structure Tables where
  inductives : Array Json := #[]
  inductiveIndex : Std.HashMap String Nat := {}
  helpers : Array Json := #[]
  helperIndex : Std.HashMap Expr Nat := {}
  variables : Std.HashMap FVarId Nat := {}
  binders : Nat := 0
  nodes : Nat := 0
  roles : Std.HashMap Expr Role := {}
  types : Std.HashMap Expr Json := {}

structure Position where
  /-- Whether a term here gets its text. Those are the statement's propositions and their operands. -/
  showsPropositions : Bool := true
  showsValues : Bool := false
  /-- Among the statement's leading binders, which are never shown. -/
  isLeading : Bool := true
  /-- The outermost definition of a library that is being unfolded. -/
  blamed : Option Name := none

abbrev TranslateM := ReaderT Position (StateRefT Tables MetaM)

def refuse {α : Type} (what : MessageData) : TranslateM α := do
  match (← read).blamed with
  | some name => throwError "`{privateToUserName name}` cannot be run, since it rests on {what}"
  | none => throwError "{what} cannot be run"

def moduleOf (env : Environment) (name : Name) : Name :=
  (env.getModuleIdxFor? name).elim .anonymous (env.header.moduleNames[·.toNat]!)

def isLibrary (env : Environment) (name : Name) : Bool :=
  [`Init, `Std, `Lean, `Batteries, `Mathlib, `Advocate].contains (moduleOf env name).getRoot

def isLibraryAppOf (e : Expr) (name : Name) : MetaM Bool :=
  return e.isAppOf name && isLibrary (← getEnv) name

def isDecision (type : Expr) : MetaM Bool :=
  forallTelescopeReducing type (whnfType := true) fun _ result => pure (result.isAppOf ``Decidable)

/-- The name of a variable in a report. That of a sequence's term has the index as its last part. -/
def shownName (name : Name) : String :=
  match name.eraseMacroScopes with
  | .num sequence index => s!"{sequence} {index}"
  | name => name.toString

/-- Marks the value of a `let` that is written in wherever it is used, and that explanations call by its name. -/
def inlined (value : Expr) : Expr := mkAnnotation `inlined value

def isInlined (value : Expr) : Bool := (annotation? `inlined value).isSome

def roleOf (type : Expr) : TranslateM Role := do
  if let some role := (← get).roles[type]? then return role
  let role ← if ← isProp type then pure .erased else
    forallTelescopeReducing type (whnfType := true) fun _ result => do
      if result.isAppOf ``Decidable || (← isLibraryAppOf result `Fintype) then return .erased
      if let .sort level ← instantiateMVars result then
        return if level.normalize.isAlwaysZero then .value else .static
      return if (← isClass? result).isSome then .static else .value
  modify fun tables => { tables with roles := tables.roles.insert type role }
  return role

def roleOfTerm (e : Expr) : TranslateM Role := do roleOf (← inferType e)

def isValue (e : Expr) : TranslateM Bool := return (← roleOfTerm e) == .value

def typeNode (kind : String) (parts : Array Json := #[]) : Json := .arr (#[.str kind] ++ parts)

/-- To the program, a `String` is a structure whose one field is the list of its characters. -/
def withFields {α : Type} (type : Expr) (constructor : Name)
    (k : Array Expr → TranslateM α) : TranslateM α := do
  if type.isConstOf ``String then return ← withLocalDeclD `toList (toTypeExpr (List Char)) (k #[·])
  let applied := mkAppN (.const constructor type.getAppFn.constLevels!) type.getAppArgs
  forallTelescope (← inferType applied) fun fields _ => k fields

/-- For a type whose constructor and fields are not those of Lean's definition. -/
def refuseInside (type : Expr) : TranslateM Unit := do
  if ← isLibraryAppOf type `Finset then refuse m!"the inside of a `Finset`"
  if type.isConstOf ``String then refuse m!"the bytes of a `String`"

def builtInTypes : List (Name × String) :=
  [(``Nat, "nat"), (``Int, "integer"), (``Bool, "boolean"), (``Prod, "pair"), (``Option, "option"),
    (``List, "list")]

/-- Whether the test passes on the type, or on that of anything that one of its values may hold. -/
partial def anyPart (type : Expr) (test : Expr → TranslateM Bool) (seen : List Expr := []) :
    TranslateM Bool := withIncRecDepth do
  if ← test type then return true
  let type ← whnfD type
  if seen.contains type || (← roleOf type) != .value then return false
  if type.isForall then
    return ← forallBoundedTelescope type (some 1) fun _ result => anyPart result test seen
  if ← isLibraryAppOf type `Finset then return ← anyPart type.appArg! test seen
  let some (.inductInfo info) := type.getAppFn.constName?.bind (← getEnv).find? | return false
  if info.numIndices > 0 then return false
  info.ctors.anyM (withFields type · (·.anyM fun field => do
    anyPart (← inferType field) test (type :: seen)))

/-- Whether its values hold proofs, or instances that amount to assumptions. -/
def holdsProofs (type : Expr) : TranslateM Bool := anyPart type fun part => return (← roleOf part) != .value

def holdsFunctions (type : Expr) : TranslateM Bool :=
  anyPart type fun part => return (← roleOf part) == .value && (← whnfD part).isForall

/--
A structure with data is a tuple to the program. Any other inductive type has constructors, and so
has a wrapper or a subtype of one, whose values could otherwise not be told from the wrapped ones.
-/
partial def isTuple (type : Expr) : TranslateM Bool := do
  let .inductInfo { ctors := [only], isRec := false, numIndices := 0, .. } ←
    getConstInfo type.getAppFn.constName! | return false
  withFields type only fun fields => do
    let data ← fields.filterM isValue
    let #[field] := data | return !data.isEmpty
    let inner ← whnfD (← inferType field)
    let some name := inner.getAppFn.constName? | return true
    pure (builtInTypes.lookup name).isSome <||> isTuple inner

mutual

partial def translateType (type : Expr) : TranslateM Json := withIncRecDepth do
  if let some known := (← get).types[type]? then return known
  let json ← match ← whnfD type with
    | .sort level => if level.normalize.isAlwaysZero then pure (typeNode "prop") else refuse m!"a type as a value"
    | .forallE name domain body _ => withLocalDeclD name domain fun x => do
      let argument ← match ← roleOf domain with
        | .static => refuse m!"the polymorphic type `{type}`"
        | .erased => translateType (mkConst ``Unit)
        | .value => translateType domain
      return typeNode "function" #[argument, ← translateType (body.instantiate1 x)]
    | reduced => translateDataType type reduced
  modify fun tables => { tables with types := tables.types.insert type json }
  return json

/-- Where a parameter is a value or a family of types, only the fields tell two instances apart. -/
partial def dependentFields (written type : Expr) (info : InductiveVal) : TranslateM (Array Json) :=
  info.ctors.toArray.flatMapM (withFields type · (·.filterMapM fun field => do
    let own ← inferType field
    if !(← isValue field) || (← whnfD own) == type then return none
    if info.isRec && (info.all.length > 1 || own.getUsedConstants.contains info.name) then
      refuse m!"the type `{written}`"
    translateType own))

partial def translateDataType (written type : Expr) : TranslateM Json := do
  let over (kind : String) := return typeNode kind (← type.getAppArgs.mapM translateType)
  let some name := type.getAppFn.constName? | refuse m!"the type `{written}`"
  if ← isLibraryAppOf type `Finset then
    if ← holdsFunctions type then refuse m!"a `Finset` with functions in it, `{written}`,"
    return ← over "finset"
  if let some kind := builtInTypes.lookup name then return ← over kind
  let .inductInfo info ← getConstInfo name | refuse m!"the type `{written}`"
  if info.numIndices > 0 || [`Real, `Complex, ``Float].contains name then
    refuse m!"the type `{written}`"
  let types ← type.getAppArgs.filterM fun arg => return (← whnfD (← inferType arg)).isSort && !(← isProp arg)
  let fields ← if types.size == type.getAppNumArgs then pure #[] else dependentFields written type info
  let key := s!"{name}{Json.arr ((← types.mapM translateType) ++ fields) |>.compress}"
  let kind := if ← isTuple type then "tuple" else "data"
  if let some index := (← get).inductiveIndex[key]? then return typeNode kind #[index]
  let index := (← get).inductives.size
  modify fun tables => { tables with
    inductives := tables.inductives.push .null, inductiveIndex := tables.inductiveIndex.insert key index }
  let constructors ← info.ctors.toArray.mapM fun constructor => withFields type constructor fun fields => do
    let fields ← fields.mapM fun field => do
      let type ← match ← roleOfTerm field with
        | .value => translateType (← inferType field)
        | .erased => pure .null
        | .static => refuse m!"the type `{written}`"
      let declaration ← field.fvarId!.getDecl
      return json% {name: $(declaration.userName.eraseMacroScopes.toString), type: $type,
        explicit: $(declaration.binderInfo.isExplicit)}
    return json% {name: $(constructor.getString!), fields: $fields}
  let entry := json% {name: $((privateToUserName name).toString), constructors: $constructors}
  modify fun tables => { tables with inductives := tables.inductives.set! index entry }
  return typeNode kind #[index]

end

end Advocate
