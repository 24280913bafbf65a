import Advocate.Ground
import Advocate.Meaning
import Advocate.Parsing

/-! What it takes to state a theorem again at the top level of another file. -/

namespace Advocate.Frontend
open Lean Elab Command

/-- What a file has said so far. -/
structure Earlier where
  /-- The commands that another file could repeat, each with its text. -/
  commands : Array (Syntax × String) := #[]
  /-- The commands that would end the sections and namespaces that those leave open. -/
  endings : List String := []

def wordsOf (stx : Syntax) : List Name := (partsOf stx (·.isIdent)).toList.flatMap (·.getId.components)

/-- Such an option can turn off the kernel, so no file that we call checked may have it. -/
def setsDebugOption (stx : Syntax) : Bool :=
  stx.getArgs.any (·.isToken "set_option") && stx.getArgs.any (·.getId.components.contains `debug)

/-- Those of the earlier commands that `signature` may need, as far as names tell. -/
def commandsFor (earlier : Array (Syntax × String)) (signature : Syntax) (ground : Array Name) :
    List (Syntax × String) := Id.run do
  let mut words := wordsOf signature ++ ground.toList.flatMap (·.components)
  let mut kept := []
  for (stx, text) in earlier.reverse do
    if setsDebugOption stx then continue
    let declared := declaredNames stx
    let isInstance := !(partsOf stx fun part =>
      part.isOfKind ``Parser.Command.instance || part.isOfKind ``Parser.Attr.instance).isEmpty
    let isNamed := declared.any (words.contains ·.components.getLast!)
    if declared.isEmpty || isInstance || isNamed then
      words := (wordsOf stx ++ words).eraseDups
      kept := (stx, text) :: kept
  return kept

/-- The declaration of this name, which is private in a `module` unless it says otherwise. -/
def findDeclared (env : Environment) (name : Name) : Option ConstantInfo :=
  env.find? (mkPrivateName env name) <|> env.find? name

/--
The file's imports, with what a module of Prove2Me's theorems imports in place of that module,
unless the statement rests on it or a repeated proof has one of its names among its `words`. No
proof may import its target, and no disproof any theorem.
-/
partial def importsFor (env : Environment) (ground : Array Name) (words : List Name) : Array Name :=
  let rec visit (imported : Import) : StateM (NameSet × Array Name) Unit := do
    let module := imported.module
    -- The tactic serves only proofs, and Prove2Me does not have it.
    if (← get).1.contains module || [`Init, `Advocate].contains module then return
    modify fun (seen, kept) => (seen.insert module, kept)
    match (env.getModuleIdx? module).filter fun index =>
        module.getRoot == `Theorems && !ground.any (env.getModuleIdxFor? · == some index) &&
          !env.header.moduleData[index.toNat]!.constNames.any (words.contains ·.components.getLast!) with
    | some index => env.header.moduleData[index.toNat]!.imports.forM visit
    | none => modify fun (seen, kept) => (seen, kept.push module)
  (env.header.imports.forM visit |>.run ({}, #[])).2.2

/-- What a `solution` elsewhere is compared with. -/
def originalOf (statement : Expr) : MetaM Json := do
  let unexposed := unexposedIn (← getEnv) statement
  return json% { meaning: $(← meaningOf statement unexposed.toList), unexposed: $unexposed }

def accepts (command : String) : CommandElabM Bool := do
  let .ok stx := Parser.runParserCategory (← getEnv) `command command | return false
  modify ({ · with messages := {} })
  withLogging (elabCommand stx)
  return !(← get).messages.hasErrors

/--
The statement is the author's text, or else Lean's printing, and either must be read back as the
same proposition.
-/
def restated (input : Input) (earlier : Earlier) (declaration : Syntax) (statement : Expr) :
    CommandElabM Json := do
  let saved ← get
  let (binders, some type) := signatureOf declaration | return .null
  let inner ← getScope
  let top := saved.scopes.getLast!
  let opened := inner.openDecls.reverse.filter (!top.openDecls.contains ·) |>.filterMap fun
    | .simple space _ => some space
    | _ => none
  let entered := inner.currNamespace.components.scanl (· ++ ·) Name.anonymous |>.tail
  for _ in saved.scopes.tail do popScope
  let top := { top with opts := Elab.async.set top.opts false, isNoncomputable := true }
  modify ({ · with scopes := [top] })
  let printed (options : List Name) : CommandElabM (List Name × String × String) := liftTermElabM do
    withOptions (fun given => (`pp.fullNames :: `pp.deepTerms :: `pp.proofs :: options).foldl
      (·.setBool · true) given) do
      let text := (← Meta.ppExpr statement).pretty 100000
      return ([], text, text)
  let own (textOf : Syntax → String) :=
    (if binders.isEmpty then "" else s!"∀ {textOf (mkNullNode binders)}, ") ++ textOf type
  let mended (stx : Syntax) := (stx.getRange?.map fun r => input.extract r.start r.stop).getD ""
  let ways := [pure ((entered ++ opened).eraseDups, own mended, own input.written),
    printed [`pp.funBinderTypes, `pp.numericTypes, `pp.coercions.types], printed [`pp.all]]
  let env ← getEnv
  let result ← try
    let some (opens, text) ← ways.findSomeM? (m := CommandElabM) fun way => do
        let (opens, text, written) ← way
        let heading := String.join (opens.map (s!"open {·} in "))
        -- A `variable` that is still in force would be outside a `¬` in front of the text.
        let isReadBack (sign : String) (expected : Expr) : CommandElabM Bool := do
          let accepted ← accepts s!"{heading}theorem _restated : {sign}({text}) := sorry"
          let same ← match accepted, findDeclared (← getEnv) `_restated with
            | true, some info =>
              liftTermElabM (Meta.withReducibleAndInstances (Meta.isDefEq info.type expected))
            | _, _ => pure false
          setEnv env
          return same
        let same ← isReadBack "" statement <&&>
          (pure top.varDecls.isEmpty <||> isReadBack "¬" (mkNot statement))
        return if same then some (opens, written) else none
      | pure Json.null
    let ground := groundOf env statement
    let signature := mkNullNode (binders.push type)
    let (repeated, texts) := (commandsFor earlier.commands signature ground).unzip
    if (signature :: repeated).any (·.find? setsDebugOption |>.isSome) then
      throwError "a `debug` option is set"
    let cited := (signature :: repeated).flatMap fun stx =>
      (partsOf stx (·.isOfKind ``Parser.Tactic.tacticSeq)).toList.flatMap wordsOf
    let mut commands := texts ++ earlier.endings
    for name in ground do
      let some info := env.find? name | continue
      unless info.isInductive && info.type == mkSort 1 do continue
      let found ← liftTermElabM do Meta.synthInstance? (← Meta.mkAppM ``DecidableEq #[mkConst name])
      let derivation := s!"deriving instance DecidableEq for {privateToUserName name}"
      if ← pure (found.all (·.getUsedConstants.contains ``Classical.propDecidable)) <&&>
          accepts derivation then
        commands := commands ++ [derivation]
    let constants ← liftTermElabM (withEnv env (constantsOf statement))
    pure <| json% { opens: $opens, text: $text, commands: $commands, constants: $constants,
      imports: $(importsFor env ground cited) }
    catch _ => pure Json.null
  set saved
  return result

end Advocate.Frontend
