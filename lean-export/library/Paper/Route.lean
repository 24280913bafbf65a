import Definitions.Def_SneakyAngel_Sigma

/-!
A path of columns from a finite list, for witnesses.
-/

namespace SneakyAngel.PaperProofs

/-- A king who heads for the listed columns in turn, and then for column 0. If the list begins with
0 and has no leaps, these are her columns. -/
def route (columns : List Int) : Nat → Int
  | 0 => 0
  | k + 1 => route columns k + (columns.getD (k + 1) 0 - route columns k).sign

theorem route_columns (columns : List Int) : Columns (route columns) := by
  refine ⟨rfl, fun k => ?_⟩
  rw [route, Int.add_comm, Int.add_sub_cancel, Int.natAbs_sign]
  split <;> decide

end SneakyAngel.PaperProofs
