import Lean
import Std

/-! The theorems of Lean's own library: as they stand, and with a small type for each type variable. -/

open Lean Meta Elab

/-- A type variable becomes `small`, a family of types is constant, and a monad is `Option`. -/
partial def specialised (small statement : Expr) : MetaM Expr := do
  let .forallE name type body info := statement | return statement
  let result := type.getForallBody
  let given (value : Expr) := do
    guard (← isDefEq (← inferType value) type)
    specialised small (← Core.betaReduce (body.instantiate1 value))
  if result.isSort && !result.isProp then
    if type.isForall && type.bindingDomain!.isSort then return ← given (mkConst ``Option [0])
    return ← given (← forallTelescope type fun xs _ => mkLambdaFVars xs small)
  if (← isClass? type).isSome && !result.isAppOf ``Decidable && !type.hasFVar then
    if let some found ← synthInstance? (← instantiateMVars type) then return ← given found
    guard (← isProp type)
  withLocalDecl name info type fun x => do mkForallFVars #[x] (← specialised small (body.instantiate1 x))

def statementOf (name : Name) : MetaM Expr := do
  let at_ (small : Expr) := do
    let statement ← instantiateMVars (← specialised small (← inferType (← mkConstWithFreshMVarLevels name)))
    for level in (collectLevelMVars {} statement).result do assignLevelMVar level 1
    instantiateMVars statement
  at_ (mkApp (mkConst ``Fin) (mkNatLit 2)) <|> at_ (mkConst ``Nat)

elab "library% " name:name : term => do inferType (← mkConstWithFreshMVarLevels name.getName)

elab "specialised% " name:name : term => statementOf name.getName

/-- Prints the name of each theorem that somebody wrote. -/
def listTheorems : MetaM Unit := do
  let env ← getEnv
  let mut names := #[]
  for module in env.header.moduleNames, data in env.header.moduleData do
    unless [`Init, `Std, `Lean].contains module.getRoot do continue
    for info in data.constants do
      if info matches .thmInfo _ && !info.name.isInternalDetail && (declRangeExt.find? (level := .server) env info.name).isSome then
        names := names.push info.name.toString
  IO.FS.writeFile "/dev/stdout" ("\n".intercalate names.toList)  -- As a message, this takes a minute.
