import Paper.Link5
import Paper.Link7

/-!
# Theorem 4

Σ_n catches the `s`-sneaky Angel if n ≥ 4s + 6. Until she is caught, the corners keep her in the
cross (links 1 and 2) and the runs of σ_n keep her off the outer lines (links 3 to 5). So she is
still in the box when all of it has been deleted (links 6 and 7).
-/

namespace SneakyAngel.PaperProofs

/-- A king's move from inside the box ends inside it, or on an outer line. -/
theorem inside_or_on_line {n : Nat} {v w : Square} (inside : InsideBox n v)
    (move : (w.1 - v.1).natAbs ≤ 1 ∧ (w.2 - v.2).natAbs ≤ 1) :
    InsideBox n w ∨ ∃ side : Side, side.depth w = 10 * n := by
  have each {a b : Int} (before : a.natAbs < 10 * n) (step : (b - a).natAbs ≤ 1) :
      b.natAbs < 10 * n ∨ b = 10 * n ∨ -b = 10 * n := by
    clear inside move
    omega
  obtain across | east | west := each (Nat.max_lt.mp inside).1 move.1
  · obtain up | north | south := each (Nat.max_lt.mp inside).2 move.2
    · exact .inl (Nat.max_lt.mpr ⟨across, up⟩)
    · exact .inr ⟨.north, north⟩
    · exact .inr ⟨.south, south⟩
  · exact .inr ⟨.east, east⟩
  · exact .inr ⟨.west, west⟩

/-- Until she is caught, she is in the cross and inside the box. -/
theorem confined {n s t : Nat} {p : Nat → Int × Int} (h : 4 * s + 6 ≤ n) (king : King p)
    (free : ∀ u ≤ t, ¬Caught n s p u) : InsideBox n (p t) ∧ ∀ u ≤ t, InCross n (p u) := by
  induction t with
  | zero =>
    have origin : InsideBox n (p 0) ∧ InCross n (p 0) := by
      rw [king.1]
      exact ⟨show 0 < 10 * n by omega, show 0 < 9 * n by omega⟩
    exact ⟨origin.1, fun u first => Nat.le_zero.mp first ▸ origin.2⟩
  | succ t ih =>
    have ⟨inside, before⟩ := ih fun u le => free u (Nat.le_succ_of_le le)
    have uncaught := free (t + 1) (Nat.le_refl _)
    have cross (u : Nat) (le : u ≤ t + 1) : InCross n (p u) := by
      obtain earlier | rfl := Nat.le_add_one_iff.mp le
      · exact before u earlier
      · exact stays_in_cross (by omega) king inside (before t (Nat.le_refl t)) uncaught
    obtain stays | ⟨side, outer⟩ := inside_or_on_line inside (king.2 t).2
    · exact ⟨stays, cross⟩
    · exact (uncaught (caught_on_outer_line h king cross side outer)).elim

/-- She never reaches an outer line uncaught. -/
theorem never_escapes (n s t : Nat) (h : 4 * s + 6 ≤ n) (p : Nat → Int × Int) (king : King p)
    (free : ∀ u ≤ t, ¬Caught n s p u) : (p t).1.natAbs < 10 * n ∧ (p t).2.natAbs < 10 * n :=
  Nat.max_lt.mp (confined h king free).1

/-- Theorem 4: whatever she does, she is caught within (20n + 1)² + s moves. -/
theorem theorem4 (n s : Nat) (h : 4 * s + 6 ≤ n) (p : Nat → Int × Int) (king : King p) :
    ∃ t ≤ (20 * n + 1) * (20 * n + 1) + s, Caught n s p t := by
  refine Classical.byContradiction fun never => ?_
  have ⟨across, up⟩ := never_escapes n s _ h p king fun u le caught => never ⟨u, le, caught⟩
  obtain ⟨j, inTime, deleted⟩ := box_deleted .fresh p (Nat.le_of_lt across) (Nat.le_of_lt up)
  exact never ⟨_, Nat.le_refl _, j, Nat.add_lt_add_right inTime s, deleted⟩

end SneakyAngel.PaperProofs
