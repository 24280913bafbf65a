import Lean

/-!
Imports a user's modules into a process that has Lean's own library already. Lean maps each compiled
module at an address of its own, and copies the module if that is taken, which for the library costs
seconds and 1.5 GB. So the mappings that are there are used again.

Lean keeps the state of an import private, and the three structures below repeat its layout in 4.33.
Other versions import in the usual way.
-/

namespace Advocate
open Lean

structure LoadedModule extends EffectiveImport where
  parts : Array (ModuleData × CompactedRegion)
  irParts : Array (ModuleData × CompactedRegion)
  needsIRTrans : Bool

structure LoadedModules where
  byName : Std.HashMap Name LoadedModule := ∅
  inOrder : Array Name := #[]

structure Mapping where
  file : System.FilePath
  size : USize
  isMapped : Bool
  address : USize
  offset : USize
  root : NonScalar

initialize ownMappings : IO.Ref (Std.HashMap String CompactedRegion) ← IO.mkRef ∅

/-- For the file of a program's `main`. -/
elab "#share_imports" : command => do
  ownMappings.set (.ofArray ((← getEnv).header.regions.map fun region => (region.filePath.toString, region)))

/-- Each of these files refers to those before it. -/
unsafe def readParts (files : List System.FilePath) (parts : Array (ModuleData × CompactedRegion) := #[]) :
    IO (Array (ModuleData × CompactedRegion)) := files.foldlM (init := parts) fun parts file => do
  if let some region := (← ownMappings.get)[file.toString]? then
    return parts.push (unsafeCast (unsafeCast region : Mapping).root, region)
  return parts.push (← CompactedRegion.read file (parts.map (·.2)))

unsafe def loadModule (imported : Import) : StateRefT LoadedModules IO Unit := do
  if (← get).byName.contains imported.module then return
  let file ← findOLean imported.module
  let mut parts ← readParts [file]
  let some (data, _) := parts[0]? | return
  if data.isModule then parts ← readParts ([OLeanLevel.server, .private].map (·.adjustFileName file)) parts
  let code := ["ir.sig", "ir"].map file.withExtension
  let irParts ← if ← code.head!.pathExists then readParts code else pure #[]
  data.imports.forM loadModule
  let loaded := { imported with
    importAll := true, isExported := false, irPhases := .all, hasData := true, parts, irParts, needsIRTrans := false }
  modify fun all => ⟨all.byName.insert imported.module loaded, all.inOrder.push imported.module⟩

unsafe def importSharing (imports : Array Import) (options : Options) : IO Environment := withImporting do
  let (_, loaded) ← (imports.forM loadModule).run {}
  finalizeImport (unsafeCast loaded) imports options (leakEnv := true) (loadExts := true)

/-- The environment after a file's header, with these further imports, and Lean's messages about that. -/
def processImports (header : Elab.HeaderSyntax) (options : Options) (input : Parser.InputContext)
    (module : Name) (further : Array Import := #[]) : IO (Environment × MessageLog) := do
  let imports := header.imports ++ further
  if Lean.versionString.startsWith "4.33." && !header.isModule then
    if let .ok env ← (unsafe importSharing imports options).toBaseIO then return (env.setMainModule module, {})
  Elab.processHeaderCore 0 imports header.isModule options {} input (leakEnv := true) (mainModule := module)

end Advocate
