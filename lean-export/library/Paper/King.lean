import Definitions.Def_SneakyAngel_Sigma

/-!
The Angel's path in the plane. Each of its coordinates is a path of columns such as σ_n answers.
-/

namespace SneakyAngel.PaperProofs

/-- `p t` is the square of a king after `t` moves from the origin. She must move. -/
def King (p : Nat → Int × Int) : Prop :=
  p 0 = (0, 0) ∧ ∀ t, p (t + 1) ≠ p t ∧
    ((p (t + 1)).1 - (p t).1).natAbs ≤ 1 ∧ ((p (t + 1)).2 - (p t).2).natAbs ≤ 1

theorem King.columns {p : Nat → Int × Int} (king : King p) : Columns fun t => (p t).1 :=
  ⟨congrArg Prod.fst king.1, fun t => (king.2 t).2.1⟩

theorem King.rows {p : Nat → Int × Int} (king : King p) : Columns fun t => (p t).2 :=
  ⟨congrArg Prod.snd king.1, fun t => (king.2 t).2.2⟩

end SneakyAngel.PaperProofs
