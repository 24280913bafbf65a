import Std.Data.HashSet

/-! The baseline for replay: the wall walk as a user would run it with `#eval`. It reads the burns
from the file named by `BURNS`, one `x y` or `pass` to a line, and prints the last wall's square and
the seconds that the walk took. A wall is a square with its outward normal. -/

abbrev Square := Int × Int

def plus (u v : Square) : Square := (u.1 + v.1, u.2 + v.2)

def advance (burned : Std.HashSet Square) (wall : Square × Square) : Square × Square :=
  let (square, out) := wall
  let along := (-out.2, out.1)
  let ahead := plus square along
  let diagonal := plus ahead out
  if !(ahead.1 < 0 || burned.contains ahead) then (square, along)
  else if diagonal.1 < 0 || burned.contains diagonal then (diagonal, (out.2, -out.1))
  else (ahead, out)

def lastWall (burns : Array (Option Square)) : Square × Square := Id.run do
  let mut burned : Std.HashSet Square := {}
  let mut wall : Square × Square := ((-1, 0), (1, 0))
  for burn in burns do
    if let some square := burn then burned := burned.insert square
    wall := advance burned (advance burned wall)
  return wall

#eval show IO Unit from do
  let lines ← IO.FS.lines ((← IO.getEnv "BURNS").getD "")
  let burns := lines.map fun line =>
    match line.splitOn " " with
    | [x, y] => some (x.toInt!, y.toInt!)
    | _ => none
  let start ← IO.monoNanosNow
  let wall ← IO.lazyPure fun _ => lastWall burns
  let stop ← IO.monoNanosNow
  IO.println s!"{wall.1.1} {wall.1.2} {(stop - start).toFloat / 1e9}"
