import Advocate.Doubts
import Advocate.Generic
import Advocate.Obligations
import Advocate.Restating

/-!
Elaborates a file command by command, with its proofs left out and without running its `#eval`s.
It writes the translation of each statement as JSON, and the compiled module for importers.
-/

namespace Advocate.Frontend
open Lean Elab Command

structure Request where
  text : String
  /-- The parts of the module's name. -/
  module : List String
  /-- The folder of compiled modules. The doubts of each of the user's lie beside it. -/
  compiled : String
  writesModule : Bool
  /-- Imports to add to the text's own. -/
  imports : Array String
  /-- The games' names, for each of which the answer says what module defines it. -/
  names : Array String
  /-- A term to read after the text, with these namespaces open. -/
  term : Option String
  opens : Array String
  restates : Bool
  deriving FromJson

structure Reading where
  input : Input
  theorems : Array Json := #[]
  warnings : Array Problem := #[]
  /-- Warnings of the unconfirmed proofs that a statement rests on. -/
  trusted : Array Problem := #[]
  doubts : Array Doubt := #[]
  namespaces : Array Name := #[]
  /-- Whether the file declares a name that it has imported. -/
  redeclares : Bool := false
  /-- Kept only if the statements are to be restated. -/
  earlier : Option Earlier

abbrev Translate := Expr → MetaM Json
abbrev ReadM := ReaderT Translate <| StateRefT Reading CommandElabM

instance : ToJson Problem where
  toJson problem := json% {
    line: $(problem.position.line), column: $(problem.position.column + 1), text: $(problem.text) }

def problemAt (stx : Syntax) (text : String) : CommandElabM Problem :=
  return ⟨(← getFileMap).toPosition (stx.getPos?.getD (← read).cmdPos), text⟩

/-- The first error of an action. Those within the `excused` parts are passed over. -/
def firstError (action : CommandElabM Unit) (excused : Array Syntax := #[]) :
    CommandElabM (Option Problem) := do
  modify ({ · with messages := {} })
  withLogging action
  let lines ← getFileMap
  let isExcused (message : Message) := excused.any fun part =>
    part.getRange?.any (·.contains (lines.ofPosition message.pos))
  let errors := (← get).messages.toList.filter fun message =>
    message.severity == .error && !isExcused message
  errors.head?.mapM fun error => return ⟨error.pos, ← error.data.toString⟩

/--
An unknown attribute, a failed `deriving` or a forgotten `noncomputable` leaves the declaration as
it was meant.
-/
def elaborate (stx : Syntax) : ReadM (Option Problem) := do
  -- A name that an earlier error took away must not turn into a variable.
  let failed := !(← get).warnings.isEmpty || !(← get).doubts.isEmpty
  modifyScope fun scope =>
    let opts := Elab.async.set scope.opts false
    let opts := if failed then autoImplicit.set opts false else opts
    { scope with isNoncomputable := true, opts := opts.setBool inStatement !(theoremsIn stx).isEmpty }
  let trimmings :=
    [``Parser.Term.attributes, ``Parser.Command.optDeriving, ``Parser.Command.docComment]
  let error ← firstError (elabCommand (← withoutTerminationProofs stx))
    (partsOf stx (trimmings.contains ·.getKind))
  let { lines, unparsed, .. } := (← get).input
  return error.map fun error =>
    (unparsed.findRev? (·.1.contains (lines.ofPosition error.position))).elim error (·.2)

def doubtAbout (stx : Syntax) : ReadM (Option Doubt) := return (← get).doubts.find? (·.touches stx)

def spreadDoubt (stx : Syntax) (text cause : String) : ReadM Unit := do
  let depth := (← getScopes).length
  modify fun reading =>
    { reading with doubts := reading.doubts ++ doubtsAfter stx text depth cause reading.doubts }

def warn (problem : Problem) : ReadM Unit :=
  modify fun reading => { reading with warnings := reading.warnings.push problem }

def causeOf (problem : Problem) : CommandElabM String := do
  let module ← getMainModule
  let file := if module.getRoot == `Advocate then "" else s!" of {module}"
  return s!"the error at line {problem.position.line}{file} could change what this means: \
    {problem.text}"

def sourceOf (stx : Syntax) : ReadM String := return (← get).input.written stx

def fullNameOf (declared : Name) : CommandElabM Name := do
  if (`_root_).isPrefixOf declared then return declared.replacePrefix `_root_ .anonymous
  return (← getCurrNamespace) ++ declared

/-- `site` is the command as its author wrote it, and `declaration` what that expanded to. -/
def record (site declaration : Syntax) (declared : Name) (result : Except Problem Json) :
    ReadM Unit := do
  let lines ← getFileMap
  let range := site.getRange?.getD default
  let proof := (← get).input.blanked.find? (range.contains ·.start)
  let keyword := lines.toPosition (((keywordOf site).bind (·.getPos?)).getD range.start)
  let docstring ← (firstPart declaration [``Parser.Command.docComment]).mapM fun comment =>
    try return (← getDocStringText ⟨comment⟩).trimAscii.toString catch _ => pure ""
  let tokens := Parser.getTokenTable (← getEnv)
  let spelled (name : Name) := name.eraseMacroScopes.toStringWithToken true fun word =>
    declared != `example && (tokens.find? word).isSome
  let entry := json% {
    name: $(spelled declared), full_name: $(spelled (← fullNameOf declared)),
    docstring: $(docstring.getD ""), line: $(keyword.line), column: $(keyword.column + 1),
    first_line: $((lines.toPosition range.start).line),
    last_line: $((lines.toPosition (proof.getD range).stop).line) }
  let entry := match result with
    | .ok translation => entry.setObjVal! "translation" translation
    | .error problem => entry.setObjVal! "error" (toJson problem)
  modify fun reading => { reading with theorems := reading.theorems.push entry }

def declaredName (stx : Syntax) : Name :=
  ((declaredNames stx)[0]?.filter (wordOf stx != "example" && !·.isAnonymous)).getD `example

/-- `owner` is the declaration that `e` was read for. -/
def translated (ref : Syntax) (owner : Name) (e : Expr) : ReadM (Except Problem Json) := do
  let translate ← read
  let env ← getEnv
  let result ← IO.mkRef Json.null
  let obligations := obligationsBehind env owner e
  let problem ← firstError <| withRef ref <| liftTermElabM do
    if ← lacksData e then throwError "this has a `sorry` in it"
    if e.hasMVar then throwError "Lean could not infer a part of this"
    let mut json ← translate e
    if let (.ok (reason : String), some name) :=
        (json.getObjValAs? String "refusal", (unexposedIn env e)[0]?) then
      json := json.setObjVal! "refusal"
        s!"{reason}; the body of `{name}` is hidden by its `module`, so mark it `@[expose]`"
    result.set (json.setObjVal! "obligations" (toJson (← obligations.filterMapM (·.runnable translate))))
  setEnv env
  if let some problem := problem then return .error problem
  for { owner, position, goal, isImported, .. } in obligations do
    let warning ← problemAt ref s!"the proof of `{goal}` in `{owner}`, at line {position.line}, was \
      not confirmed, so a verdict that rests on it takes it on trust"
    let warning := if isImported then warning else { warning with position }
    unless (← get).trusted.any (·.text == warning.text) do
      modify fun reading => { reading with trusted := reading.trusted.push warning }
  return .ok (← result.get)

/-- Throws if a proof could add to the statement a section variable that assumes something. -/
def ruleOutAssumptions (declaration : Syntax) : CommandElabM Unit := runTermElabM fun variables => do
  let assumptions ← variables.filterM (isAssumption ·)
  if assumptions.isEmpty then return
  let (binders, some type) := signatureOf declaration | return
  let statement ← Term.elabBinders binders fun binders => do
    let type ← Term.withSynthesize (Term.elabType type)
    Meta.mkForallFVars binders (← instantiateMVars type)
  let (_, used) ← (← instantiateMVars statement).collectFVars.run {}
  let used ← used.addDependencies
  if let some x := assumptions.find? (!used.fvarSet.contains ·.fvarId!) then
    throwError "this takes the variables that its proof uses, so `{x}` may or may not be an \
      assumption of it"

def isExample (stx : Syntax) : Bool := (declarationBody stx).isOfKind ``Parser.Command.example

def isTheorem (stx : Syntax) : Bool :=
  stx.isOfKind ``Parser.Command.declaration &&
    ((declarationBody stx).isOfKind ``Parser.Command.theorem || isExample stx)

def atKeyword (stx : Syntax) : Syntax := (keywordOf stx).getD stx

/-- The theorem with `sorry` for its proof. An example becomes a theorem. -/
def withoutProof (stx : Syntax) : CommandElabM Syntax := withRef (atKeyword stx) do
  let modifiers : TSyntax ``Parser.Command.declModifiers :=
    ⟨(firstPart stx [``Parser.Command.declModifiers]).getD .missing⟩
  let own := (declarationBody stx).getArgs.find? (·.isOfKind ``Parser.Command.declId)
  let name ← own.elim `(Parser.Command.declId| $(mkIdentFrom (← getRef) `_example):ident) (pure ⟨·⟩)
  let (binders, type) := signatureOf (declarationBody stx)
  let binders : TSyntaxArray [`ident, ``Parser.Term.hole, ``Parser.Term.bracketedBinder] :=
    .mk binders
  `($modifiers:declModifiers theorem%$(atKeyword stx) $name $binders* : $(⟨type.getD .missing⟩) := sorry)

def declared? (name : Name) : CommandElabM (Option ConstantInfo) :=
  return findDeclared (← getEnv) (← fullNameOf name)

/-- An error that was passed over may yet have ended the command. -/
def findUndeclared (command : Syntax) : CommandElabM (Option Problem) :=
  (partsOf command (·.isOfKind ``Parser.Command.declId)).findSomeM? fun id => do
    if (← declared? (nameIn id)).isSome then return none
    problemAt id "Lean did not declare this"

/-- The statement of `stx`, which `withoutProof` gave and Lean has accepted. -/
def statementOf (stx : Syntax) (takesFromProof : Bool) : ReadM (Except Problem Json) := do
  let (keyword, body) := (atKeyword stx, declarationBody stx)
  if takesFromProof then
    if let some problem ← firstError (withRef keyword (ruleOutAssumptions body)) then
      return .error problem
  let some (.thmInfo info) ← declared? (declaredNames body)[0]!
    | return .error (← problemAt keyword "this is not a theorem")
  let result ← translated keyword info.name info.type
  let (.ok translation, { input, earlier := some earlier, .. }) := (result, ← get) | return result
  -- A counterexample is in the lowest universes, and says nothing of the others.
  let statement := if (translation.getObjValD "types").getArrVal? 0 |>.isOk then atLowestUniverses info.type else info.type
  let again (statement : Expr) : ReadM Json := do
    let original ← try liftTermElabM (originalOf statement) catch _ => pure .null
    return json% { restatement: $(← restated input earlier body statement), original: $original }
  let translation := translation.mergeObj (← again statement)
  return .ok <| ← if statement == info.type then pure translation
    else translation.setObjVal! "general" <$> again info.type

/--
Reads a declaration, or those of a `mutual` block, each with its site. `assemble` makes the command
of them. What fails is taken out again, so that nothing rests on Lean's guess at it.
-/
def readDeclarations (parts : Array (Syntax × Syntax)) (assemble : Array Syntax → Syntax) :
    ReadM Unit := do
  let originals := parts.map (·.2)
  if let some (site, stx) := parts.find? fun (_, stx) =>
      isExample stx && (signatureOf (declarationBody stx)).2.isNone then
    let problem ← problemAt (atKeyword stx) "this example has no statement"
    return ← record site stx `example (.error problem)
  let stripped ← originals.mapM fun stx => if isTheorem stx then withoutProof stx else pure stx
  let command := assemble stripped
  let env ← getEnv
  let doubt ← doubtAbout command
  let error := (← elaborate command) <|> (← findUndeclared command)
  let onlyTheorems := originals.all isTheorem
  let oldVariables := (← getOptions).getBool `deprecated.oldSectionVars
  for (site, original) in parts, stx in stripped do
    if let some name := (declaredNames original)[0]? then
      if (env.getModuleIdxFor? (← fullNameOf name)).isSome then
        modify ({ · with redeclares := true })
    unless isTheorem original do continue
    let result ← match doubt, error with
      | some doubt, _ => pure (.error (← problemAt (atKeyword site) doubt.cause))
      | _, some error => pure (.error error)
      | _, _ => statementOf stx (isExample original || oldVariables || !onlyTheorems)
    record site original (declaredName original) result
  if doubt.isSome || error.isSome || originals.all isExample then setEnv env
  if onlyTheorems then return
  if let some doubt := doubt then
    spreadDoubt command "" doubt.cause
  else if let some error := error then
    warn error
    spreadDoubt command "" (← causeOf error)

def readOther (stx : Syntax) : ReadM Unit := do
  let doubt ← doubtAbout stx
  let error ← elaborate stx
  let word := wordOf stx
  if word == "namespace" then
    let entered ← getCurrNamespace
    modify fun reading => { reading with namespaces := reading.namespaces.push entered }
  let depth := (← getScopes).length
  modify fun reading => { reading with doubts := reading.doubts.filter (·.depth ≤ depth) }
  if let some error := error then
    warn error
    spreadDoubt stx (← sourceOf stx) (← causeOf error)
  else if let some doubt := doubt then
    let onlyScopes := stx.isOfKind ``Parser.Command.InternalSyntax.end_local_scope ||
      [``Parser.Command.section, ``Parser.Command.end].contains stx.getKind
    if word == "namespace" then
      modify fun reading =>
        { reading with doubts := reading.doubts.push { depth, cause := doubt.cause } }
    else unless onlyScopes do spreadDoubt stx (← sourceOf stx) doubt.cause

/--
An `open` only adds to what a name may mean, so a namespace that is not there, such as one of
Mathlib's, can make a statement fail but cannot give it another meaning.
-/
def readOpen (names : Array Ident) (isScoped : Bool) : ReadM Unit := do
  for name in names do
    let single ← if isScoped then `(open scoped $name:ident) else `(open $name:ident)
    if (← doubtAbout single).isSome then readOther single
    else if let some error ← elaborate single then warn error

def expanded? (stx : Syntax) : CommandElabM (Option Syntax) :=
  withFreshMacroScope <| liftMacroM (Macro.expandMacro? stx)

def siteOf (outer stx : Syntax) : Syntax :=
  if let some (SourceInfo.original ..) := (keywordOf stx).map (·.getHeadInfo) then stx else outer

partial def membersOf (site stx : Syntax) : CommandElabM (Array (Syntax × Syntax)) :=
  withRef stx <| withIncRecDepth do
    if stx.isOfKind nullKind then return ← stx.getArgs.flatMapM (membersOf site)
    let site := siteOf site stx
    if stx.isOfKind choiceKind then return ← membersOf site stx[0]
    if stx.isOfKind ``Parser.Command.declaration then return #[(site, stx)]
    let some expansion ← expanded? stx | return #[(site, stx)]
    membersOf site expansion

def isCommand (env : Environment) (stx : Syntax) : Bool :=
  stx.isOfKind choiceKind ||
    (Parser.getParserCategory? env `command).any (·.kinds.contains stx.getKind)

/-- Lean's and Mathlib's commands with a `#` only ask. A user's own may do anything. -/
def isUsersOwn (env : Environment) (stx : Syntax) : Bool :=
  env.contains stx.getKind && (env.getModuleIdxFor? stx.getKind).all fun index =>
    ![`Init, `Std, `Lean, `Mathlib, `Batteries, `ImportGraph, `Plausible,
      `LeanSearchClient, `Advocate].contains env.header.moduleNames[index.toNat]!.getRoot

partial def readCommand (site stx : Syntax) : ReadM Unit := withRef stx <| withIncRecDepth do
  if stx.isOfKind nullKind then return ← stx.getArgs.forM (readCommand site)
  let site := siteOf site stx
  let word := wordOf stx
  if stx.isOfKind choiceKind then
    readCommand site stx[0]
  else if stx.isOfKind ``Parser.Command.declaration then
    readDeclarations #[(site, stx)] (·[0]!)
  else if let `(mutual%$word $members* end) := stx then
    readDeclarations (← membersOf site (mkNullNode members)) fun members =>
      Unhygienic.run `(mutual%$word $(.mk members)* end)
  else if let some (names, isScoped) := openedBy stx then
    readOpen names isScoped
  else if let some expansion ← expanded? stx then
    readCommand site expansion
  else if word.startsWith "#" || ["run_cmd", "run_elab", "run_meta"].contains word then
    let env ← getEnv
    if let some inner := stx.getArgs.back?.filter (isCommand env) then
      -- Under `#guard_msgs`, an error may be what the author wants to show.
      let warnings := (← get).warnings
      readCommand site inner
      modify ({ · with warnings })
    else if seemsToDeclare stx || isUsersOwn env stx then
      let line := (← problemAt stx "").position.line
      let cause := s!"the `{word}` at line {line} is not run, and could change what this means"
      modify fun reading => { reading with doubts := reading.doubts.push { cause } }
  else if stx.isOfKind ``Parser.Command.moduleDoc then
    return
  else
    readOther stx

/-- A command that did not parse, or whose macro failed. Its theorems are listed all the same. -/
def readBroken (parsed : Parsed) (problem : Problem) (scope : Parser.ParserModuleContext) :
    ReadM Unit := do
  let input := (← get).input
  let (first, afterFirst) := input.token scope parsed.start
  let stx := if (keywordOf parsed.stx).isSome then parsed.stx else first
  let theorems := theoremsIn stx
  for part in theorems do record part part (declaredName part) (.error problem)
  if first.isIdent && wordOf first == "lemma" then
    let problem := { problem with text := "`lemma` needs an import of Mathlib" }
    return ← record first first (input.token scope afterFirst).1.getId (.error problem)
  if theorems.isEmpty then warn problem
  spreadDoubt stx (input.extract parsed.start parsed.next) (← causeOf problem)

def parserScope : CommandElabM Parser.ParserModuleContext := do
  let { opts, currNamespace, openDecls, .. } ← getScope
  return { env := ← getEnv, options := opts, currNamespace, openDecls }

/-- What another file must say for this command to have its effect there, once it has been read. -/
partial def repeated (stx : Syntax) (wasClean : Bool) : ReadM (Option (Syntax × String)) := do
  let text ← sourceOf stx
  if text.startsWith "#" then
    let some inner := stx.getArgs.back?.filter (isCommand (← getEnv)) | return none
    return ← repeated inner wasClean
  if text.startsWith "/-!" || !(theoremsIn stx).isEmpty then return none
  if wasClean then return some (stx, text)
  let some (names, isScoped) := openedBy stx | return none
  let (env, scope) := (← getEnv, ← getScope)
  let known := names.filter fun name =>
    !(ResolveName.resolveNamespace env scope.currNamespace scope.openDecls name.getId).isEmpty
  let words := (if isScoped then ["open scoped"] else ["open"]) ++ (← known.toList.mapM (sourceOf ·.raw))
  return if known.isEmpty then none else some (stx, " ".intercalate words)

def readCommands (start : String.Pos.Raw) : ReadM Unit := do
  let mut pos := start
  while !pos.atEnd (← get).input.text do
    let scope ← parserScope
    let (input, parsed) := (← get).input.parse scope pos
    modify ({ · with input })
    if parsed.stx.isOfKind ``Parser.Command.exit then break
    let endings := (← getScopes).dropLast.map fun scope =>
      if scope.header.isEmpty then "end" else s!"end {Name.mkSimple scope.header}"
    let warned := (← get).warnings.size
    let note (change : Earlier → Earlier) : ReadM Unit :=
      modify fun reading => { reading with earlier := reading.earlier.map change }
    note ({ · with endings })
    withTheReader Command.Context ({ · with cmdPos := pos }) do
      if let some problem := parsed.problem then return ← readBroken parsed problem scope
      try readCommand parsed.stx parsed.stx catch error =>
        readBroken parsed (← problemAt error.getRef (← error.toMessageData.toString)) scope
    if parsed.problem.isNone then
      if let some command ← repeated parsed.stx ((← get).warnings.size == warned) then
        note fun earlier => { earlier with commands := earlier.commands.push command }
    pos := parsed.next

/-- Reads a term at the top level, with the file's namespaces open too. -/
def readTerm (text : String) (opens : Array Name) : ReadM (Except Problem Json) := do
  modifyThe Command.State fun state => { state with scopes := [state.scopes.getLast!] }
  modifyScope ({ · with varDecls := #[], varUIds := #[] })
  for name in (opens ++ (← get).namespaces).toList.eraseDups do
    discard <| elaborate (← `(open $(mkIdent name):ident))
  let input : Input := { text, lines := text.toFileMap }
  withTheReader Command.Context ({ · with fileMap := input.lines, cmdPos := 0 }) do
    let parser := Parser.andthenFn Parser.whitespace (Parser.categoryParserFn `term)
    let state := input.run (← parserScope) parser 0
    let stx := syntaxOf state
    if !state.allErrors.isEmpty || !state.pos.atEnd text then
      return .error (input.problemIn (← parserScope) state)
    if let some doubt := (← get).doubts.find? fun doubt => doubt.depth ≤ 1 && doubt.touches stx then
      return .error (← problemAt stx doubt.cause)
    let term ← IO.mkRef (default : Expr)
    let error ← firstError <| withRef stx <| liftTermElabM <| Term.withDeclName `_term do
      term.set (← instantiateMVars (← Term.elabTermAndSynthesize stx none))
    if let some error := error then return .error error
    if ← liftTermElabM do isGeneric (← term.get) then
      return .error (← problemAt stx "a term with a type variable has no value to compute")
    translated stx `_term (← term.get)

def answer (request : Request) (start : String.Pos.Raw) : ReadM Json := do
  readCommands start
  let term ← request.term.mapM (readTerm · (request.opens.map (·.toName)))
  let env ← getEnv
  let origins := request.names.toList.filterMap fun name => do
    let index ← env.getModuleIdxFor? name.toName
    return (name, toJson env.header.moduleNames[index.toNat]!)
  let { theorems, warnings, trusted, redeclares, .. } ← get
  let warnings := warnings ++ trusted
  let term := match term with
    | some (.ok translation) => json% { translation: $translation }
    | some (.error problem) => json% { error: $problem }
    | none => .null
  return json% { theorems: $theorems, warnings: $warnings, redeclares: $redeclares, term: $term,
    origins: $(Json.mkObj origins) }

def readJson (α) [FromJson α] (path : System.FilePath) : IO α := do
  IO.ofExcept (Json.parse (← IO.FS.readFile path) >>= fromJson?)

/--
Runs `action` on the commands after a header, which `env` has imported. With `writesModule`, the
compiled module and its doubts are left in `compiled` for those that import it.
-/
def readBody (context : Parser.InputContext) (afterHeader : String.Pos.Raw) (env : Environment)
    (compiled : String) (writesModule : Bool) (translate : Translate)
    (action : String.Pos.Raw → ReadM Json) (earlier : Option Earlier := none) : IO Json := do
  let opts := autoImplicit.set {} false
  let module := env.mainModule
  let doubtsFile (module : Name) := modToFilePath compiled module "doubts"
  let mut doubts := #[]
  for imported in env.header.moduleNames do
    if ← (doubtsFile imported).pathExists then
      doubts := doubts ++ (← readJson (Array Doubt) (doubtsFile imported))
  -- The blanks leave room to mend a proof at the very end.
  let text := context.inputString ++ "    "
  let reading : Reading := { input := { text, lines := text.toFileMap }, doubts, earlier }
  let start := (reading.input.run { env, options := opts } Parser.whitespace afterHeader).pos
  let commands : Command.Context :=
    { fileName := context.fileName, fileMap := reading.input.lines, snap? := none,
      cancelTk? := none }
  let run := (action start translate).run reading commands |>.run (mkState (leavingOutProofs env) {} opts)
  match ← run.toBaseIO with
  | .error error => throw (.userError (← error.toMessageData.toString))
  | .ok ((json, reading), state) =>
    if writesModule then
      writeModule state.env (modToFilePath compiled module "olean")
      let own := (reading.doubts.extract doubts.size).filter (·.depth == 0)
      IO.FS.writeFile (doubtsFile module) (toJson own).compress
    return json

def readFile (translate : Translate) (request : Request) (module : Name) : IO Json := do
  let context := Parser.mkInputContext request.text "<file>"
  let (header, afterHeader, messages) ← Parser.parseHeader context
  if let some error := messages.toList.head? then
    return json% { error: $(Problem.mk error.pos (← error.data.toString)) }
  let opts := autoImplicit.set {} false
  let (env, messages) ← processImports header opts context module (request.imports.map ({ module := ·.toName }))
  if env.header.moduleNames.isEmpty then
    let text ← messages.toList.head?.mapM (·.data.toString)
    return json% { error: $(Problem.mk ⟨1, 0⟩ (text.getD "there is nothing to import")) }
  readBody context afterHeader.pos env request.compiled request.writesModule translate
    (answer request) (if request.restates then some {} else none)

/-- The argument is a file with the request. The answer goes beside the compiled module. -/
unsafe def main (translate : Translate) (arguments : List String) : IO Unit := do
  enableInitializersExecution
  let request ← readJson Request arguments.head!
  let module := request.module.foldl Name.str .anonymous
  let json ← readFile translate request module
  IO.FS.writeFile (modToFilePath request.compiled module "reading") json.compress

end Advocate.Frontend
