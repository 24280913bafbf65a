import Advocate.Types

/-! Terms as text that Lean would read again. -/

open Lean Meta

namespace Advocate

/-- A proof is shown by its name, or else as `sorry`: Lean's `⋯` is no term, and any proof means the same. -/
def printed (e : Expr) (options : List Name := []) : MetaM String := do
  let e ← transform e (pre := fun part => do
    if part.isSort || part.isLit || !(← isProof part) then return .continue
    if let .fvar x := part then unless (← x.getUserName).hasMacroScopes do return .done part
    return .done (← mkSorry (← inferType part) false))
    (post := fun part => do
      let .proj type index subject := part | return .done part
      let some info := getStructureInfo? (← getEnv) type | return .done part
      return .done (← mkProjection subject info.fieldNames[index]!))
  let options := `pp.proofs :: `pp.deepTerms :: options
  withOptions (fun given => options.foldl (·.setBool · true) (pp.maxSteps.set given 100000)) do
    let lines := ((← ppExpr e).pretty (width := 100000)).splitOn "\n"
    return " ".intercalate (lines.map (·.trimAscii.toString))

/-- The text with a placeholder for each variable, since unfolding and renaming will change those. -/
def template (e : Expr) : TranslateM String := do
  let e ← Core.betaReduce e
  let variables := (← get).variables
  let context := (collectFVars {} e).fvarIds.foldl (init := ← getLCtx) fun context x =>
    variables[x]?.elim context fun id => context.setUserName x (.mkSimple s!"ϡ{id}ϡ")
  -- Such a term may be put for a variable, where nothing else gives its numerals their type.
  let needsTypes ← pure !e.hasFVar <&&> notM (isProp e) <&&> return !(← inferType e).isConstOf ``Nat
  withLCtx' context <| printed e <|
    if e.isAppOf ``Exists then [`pp.funBinderTypes] else if needsTypes then [`pp.numericTypes] else []

/-- The plainest text that Lean reads back as this closed statement, where the statement stands. -/
def faithfulText (statement : Expr) : MetaM String := do
  let isReadBack (text : String) : MetaM Bool := withoutModifyingState <| withoutModifyingEnv do
    let .ok written := Parser.runParserCategory (← getEnv) `term text | return false
    let read := Elab.Term.withoutErrToSorry (Elab.Term.withSynthesize (Elab.Term.elabType written))
    tryCatchRuntimeEx (do
      let read ← instantiateMVars (← read.run')
      pure !read.hasExprMVar <&&> withReducibleAndInstances (isDefEq read statement)) fun _ => pure false
  let plain := [`pp.funBinderTypes, `pp.coercions.types]
  for options in [plain, `pp.numericTypes :: plain, `pp.analyze :: plain, `pp.explicit :: plain] do
    let text ← printed statement options
    if ← isReadBack text then return text
  printed statement [`pp.all]

end Advocate
