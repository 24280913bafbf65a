import Advocate.Frontend
import Advocate.Meaning

/-!
Lists the commands of a file with what each declares and uses, and its theorems with ways to state
them elsewhere. The file is read as `Frontend` reads it, without the proofs of its theorems.
-/

namespace Advocate.Mission
open Lean Elab Command Frontend

/--
Each name with its module, which is empty for this file. What Lean made up on the way, and may share
between unrelated declarations, gives way to what it uses.
-/
def usesOf (env : Environment) (names : Array Name) : Json := Id.run do
  let mut seen : NameSet := {}
  let mut pending := names.toList
  let mut found : Array (String × String) := #[]
  while !pending.isEmpty do
    let name := pending.head!
    pending := pending.tail
    let some info := env.find? name | continue
    if seen.contains name then continue
    seen := seen.insert name
    let shown := privateToUserName name
    if !isInLibrary env name && (shown.isInternalDetail || isReservedName env name) then
      pending := info.getUsedConstantsAsSet.toList ++ pending
    else
      found := found.push (((moduleOf? env name).map (·.toString false)).getD "", shown.toString)
  return toJson found

partial def nodesOf (stx : Syntax) : Array Syntax := #[stx] ++ stx.getArgs.flatMap nodesOf

/-- In place of a translation: the statement's meaning, and Lean's ways to print it. -/
def describe (statement : Expr) : MetaM Json := do
  let common := [`pp.fullNames, `pp.deepTerms, `pp.proofs, `pp.funBinderTypes]
  let typed := [`pp.numericTypes, `pp.coercions.types, `pp.letVarTypes, `pp.structureInstanceTypes]
  let printed ← [[], typed, [`pp.all]].mapM fun options =>
    withOptions ((common ++ options).foldl (·.setBool · true)) do
      return s!" :\n    {(← Meta.ppExpr statement).pretty 100 4 4}"
  -- A file without imports can see Mathlib's notation, and its problem need not.
  let printed := printed.modifyHead (·.replace "ℕ" "Nat" |>.replace "ℤ" "Int")
  return json% { meaning: $(← meaningOf statement), printed: $printed,
    universes: $(universesOf statement), uses: $(usesOf (← getEnv) statement.getUsedConstants) }

def roleOf (stx : Syntax) (declares failed : Bool) : String :=
  let word := wordOf stx
  if ["namespace", "section", "end"].contains word ||
    stx.isOfKind ``Parser.Command.section then "scope"
  else if failed && !stx.isOfKind ``Parser.Command.open then "idle"
  else if declares then if (theoremsIn stx).isEmpty then "definition" else "lemma"
  else if word.startsWith "#" || word.startsWith "run_" || !(theoremsIn stx).isEmpty ||
    stx.isOfKind ``Parser.Command.moduleDoc || stx.isOfKind ``Parser.Command.in then "idle"
  else "setting"

def textOf (text : String) (stx : Syntax) : String :=
  (stx.getRange?.map fun range => String.Pos.Raw.extract text range.start range.stop).getD ""

/-- The command as it was written, but for `private`, which would hide it from the problems. -/
def publicText (text : String) (stx : Syntax) (start stop : String.Pos.Raw) : String := Id.run do
  let mut result := ""
  let mut pos := start
  for word in partsOf stx (·.isOfKind ``Parser.Command.private) do
    let some range := word.getRange? | continue
    result := result ++ String.Pos.Raw.extract text pos range.start
    pos := word.getTrailingTailPos?.getD range.stop
  return (result ++ String.Pos.Raw.extract text pos stop).trimAsciiEnd.toString

/-- The commands before the `in` of `open Classical in theorem …`. -/
partial def prefixesOf (stx : Syntax) : List Syntax :=
  if stx.isOfKind ``Parser.Command.in then stx[0] :: prefixesOf stx[2] else []

/-- Whether the command acts only in its own scope, and may stand in a preamble. -/
def isForPreamble (stx : Syntax) : Bool :=
  stx.isOfKind ``Parser.Command.open ||
    (partsOf stx (·.isOfKind ``Parser.Command.declId)).isEmpty &&
      !(partsOf stx (·.isOfKind ``Parser.Term.local)).isEmpty && (prefixesOf stx).isEmpty &&
      (stx.isOfKind ``Parser.Command.attribute ||
        ["notation", "notation3", "infix", "infixl", "infixr", "prefix", "postfix"].contains
          (wordOf stx))

/-- What the command's names stand for, and those that stand for nothing outside it. -/
def resolved (stx : Syntax) : CommandElabM (Array Name × Array Name) := do
  let mut global := #[]
  let mut unknown := #[]
  let { currNamespace, openDecls, opts, .. } ← getScope
  for name in ((nodesOf stx).filter (·.isIdent)).map (·.getId) do
    match ResolveName.resolveGlobalName (← getEnv) opts currNamespace openDecls name with
    | [] => unknown := unknown.push name
    | found => global := global ++ found.map (·.1)
  return (global, unknown)

def openNamespaces : CommandElabM (List Name) :=
  return (← getScope).openDecls.filterMap fun | .simple space _ => some space | _ => none

/-- Adds to what `Frontend` has recorded of a theorem. -/
def placed (text : String) (stx : Syntax) (preamble : List String) (entry : Json)
    (signature : Option Syntax) : CommandElabM Json := do
  let entered := (← getCurrNamespace).components.scanl (· ++ ·) Name.anonymous |>.tail
  let own := ((prefixesOf stx).filter isForPreamble).map (textOf text)
  let written := signature.map fun signature => Id.run do
    let start := (signature.getPos?.getD 0)
    let line := (String.Pos.Raw.extract text 0 start).takeEndWhile (· != '\n')
    let lead := if line.all (· == ' ') then s!"\n{line}" else " "
    return lead ++ textOf text signature
  let kinds := (signature.map nodesOf).getD #[] |>.map (·.getKind)
  return entry.mergeObj <| json% { written: $written, notations: $(usesOf (← getEnv) kinds),
    preamble: $(entered.map (s!"open {·}") ++ preamble ++ own) }

def outline (text : String) (start : String.Pos.Raw) : ReadM Json := do
  let mut pos := start
  let mut commands := #[]
  let mut theorems := #[]
  let mut preamble : List (Nat × String) := []
  while !pos.atEnd (← get).input.text do
    let before ← get
    let (old, scope, wereOpen) := (← getEnv, ← parserScope, ← openNamespaces)
    let (input, parsed) := before.input.parse scope pos
    let stx := parsed.stx
    modify ({ · with input })
    if stx.isOfKind ``Parser.Command.exit then break
    let (named, unknown) ← resolved stx
    withTheReader Command.Context ({ · with cmdPos := pos }) do
      if let some problem := parsed.problem then return ← readBroken parsed problem scope
      try readCommand stx stx catch error =>
        readBroken parsed (← problemAt error.getRef (← error.toMessageData.toString)) scope
    let env ← getEnv
    let fresh := env.constants.foldStage2 (s := #[]) fun all name info =>
      if old.contains name || isReservedName env name then all else all.push info
    let role := roleOf stx (!fresh.isEmpty) ((← get).warnings.size > before.warnings.size)
    let isWhole := input.blanked.size == before.input.blanked.size
    let stop := if isWhole then stx.getTailPos?.getD parsed.next else parsed.next
    let depth := (← getScopes).length
    let written := publicText text stx pos stop
    let used := fresh.flatMap (·.getUsedConstantsAsSet.toArray) ++ named ++
      (nodesOf stx).map (·.getKind)
    let words := (nodesOf stx).toList.flatMap (·.getId.components) |>.eraseDups
    let hasAttribute := !(partsOf stx (·.isOfKind ``Parser.Term.attributes)).isEmpty
    let entries := (← get).theorems.extract before.theorems.size
    let signatures := (theoremsIn stx).map (·.getArgs.find? isSignature)
    for entry in entries, index in [:entries.size] do
      let signature := if signatures.size == entries.size then signatures[index]! else none
      let entry := entry.setObjVal! "command" (toJson commands.size)
      theorems := theorems.push (← placed text stx (preamble.map (·.2)) entry signature)
    let opens := (← openNamespaces).filter (role == "setting" && !wereOpen.contains ·)
    commands := commands.push <| json% { role: $role, keyword: $(wordOf stx), text: $written,
      line: $((input.lines.toPosition pos).line), depth: $depth, uses: $(usesOf env used),
      declares: $((fresh.map (privateToUserName ·.name)).filter (!·.isInternalDetail)),
      words: $words, binds: $unknown, opens: $opens, for_preamble: $(isForPreamble stx),
      automatic: $(hasAttribute || wordOf stx == "instance") }
    preamble := preamble.filter (·.1 ≤ depth)
    if isForPreamble stx then preamble := preamble ++ [(depth, written)]
    pos := parsed.next
  return json% { commands: $commands, theorems: $theorems, redeclares: $((← get).redeclares) }

structure OutlineRequest where
  text : String
  module : List String
  compiled : String
  imports : Array String
  deriving FromJson

/-- Also writes the compiled module, with its doubts, for those that import it. -/
def outlineFile (request : OutlineRequest) : IO Json := do
  let module := request.module.foldl Name.str .anonymous
  let context := Parser.mkInputContext request.text "<file>"
  let (header, afterHeader, _) ← Parser.parseHeader context
  let opts := autoImplicit.set {} false
  let imports := request.imports.map fun name => ({ module := name.toName } : Import)
  let (env, messages) ← processImports header opts context module imports
  exitOnAny messages
  readBody context afterHeader.pos env request.compiled true describe fun start => do
    outline (← get).input.text start

end Advocate.Mission
