import Advocate.Meaning

/-!
Finds, for each problem, a text that Lean compiles and that means what its author's did. A problem has
no proof, so this is no check by the kernel, but it compares by `Meaning` as `Solution` does.
-/

namespace Advocate.Mission
open Lean Elab

structure Draft where
  name : String
  /-- Lines that the statement may need. Those that Lean rejects here are left out. -/
  preamble : List String
  /-- In order of preference. -/
  statements : List String
  meaning : String
  deriving FromJson

/-- Problems with the same imports. -/
structure ConfirmRequest where
  header : String
  drafts : Array Draft
  deriving FromJson

def strict : Options := Elab.async.set (autoImplicit.set {} false) false

def compile (env : Environment) (lines : List String) : IO (Except String Environment) := do
  let (env, messages) ← process ("\n".intercalate lines) env strict
  let some error := messages.toList.find? (·.severity == .error) | return .ok env
  return .error s!"it does not compile outside its own file: {← error.data.toString}"

def objectionTo (env : Environment) (draft : Draft) (lines : List String) : IO (Option String) := do
  match ← compile env lines with
  | .error message => return message
  | .ok env =>
    let some (.thmInfo info) := env.find? draft.name.toName | return "Lean did not declare it"
    let (meaning, _) ← (meaningOf info.type).run'.toIO
      { fileName := "", fileMap := default, maxHeartbeats := 0, maxRecDepth := 10000 } { env }
    return if meaning == draft.meaning then none
      else "it would mean something else outside its own file"

def confirm (env : Environment) (draft : Draft) : IO Json := do
  let mut preamble := []
  for line in draft.preamble.eraseDups do
    if (← compile env (preamble ++ [line])).isOk then preamble := preamble ++ [line]
  let mut objections := #[]
  for statement in draft.statements do
    let some objection ← objectionTo env draft (preamble ++ [statement])
      | return json% { preamble: $preamble, statement: $statement }
    objections := objections.push objection
  -- The first ways to write it leave too much to be inferred, and the last is hard to read.
  return json% { error: $(objections[objections.size - 2]?) }

def confirmAll (request : ConfirmRequest) : IO Json := do
  let context := Parser.mkInputContext request.header "<problem>"
  let (header, _, messages) ← Parser.parseHeader context
  exitOnAny messages
  let (env, messages) ← processImports header strict context `Theorems.Problem
  exitOnAny messages
  return toJson (← request.drafts.mapM (confirm env))

end Advocate.Mission
