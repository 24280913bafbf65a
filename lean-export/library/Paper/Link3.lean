import Paper.Link2

/-!
# Theorem 4, link 3: she enters a region on its first line

Seen from one side of the box, a square has a depth, towards that side, and a place along it. Within
the cross, the side's region is where the depth exceeds 9n. So whenever she is in the region, there
was a last move on which she entered it, and that move took her to the depth 9n + 1.
-/

namespace SneakyAngel.PaperProofs

inductive Side where
  | north
  | south
  | east
  | west

/-- The unit vector by which `region` names a side. -/
def Side.vector : Side → Square
  | north => (0, 1)
  | south => (0, -1)
  | east => (1, 0)
  | west => (-1, 0)

def Side.depth : Side → Square → Int
  | north, v => v.2
  | south, v => -v.2
  | east, v => v.1
  | west, v => -v.1

def Side.along : Side → Square → Int
  | north, v | south, v => v.1
  | east, v | west, v => v.2

/-- From the cross, a region is entered from the inner box, at the depth 9n + 1. -/
theorem theorem4_entry (n : Nat) (a b c d : Int) (before : min a.natAbs b.natAbs < 9 * n)
    (_after : min c.natAbs d.natAbs < 9 * n) (move : (c - a).natAbs ≤ 1 ∧ (d - b).natAbs ≤ 1)
    (enters : b ≤ 9 * n ∧ 9 * n < d) : max a.natAbs b.natAbs ≤ 9 * n ∧ d = 9 * n + 1 := by
  have rises := move.2
  obtain ⟨edge, line⟩ : b.natAbs = 9 * n ∧ d = 9 * n + 1 := by
    clear before _after move
    omega
  refine ⟨?_, line⟩
  clear _after move rises
  rw [edge] at before ⊢
  clear edge
  omega

/-- She enters the region of `side` on move `entry`, and stays in it for `length` more moves. -/
structure Visit (n : Nat) (p : Nat → Square) (side : Side) (entry length : Nat) : Prop where
  before : region n (p (entry - 1)) ≠ some side.vector
  first_line : side.depth (p entry) = 9 * n + 1
  stays : ∀ i ≤ length, region n (p (entry + i)) = some side.vector

section
variable {n t : Nat} {p : Nat → Int × Int} {v : Square}

theorem King.along (king : King p) (side : Side) : Columns fun t => side.along (p t) := by
  cases side
  case north | south => exact king.columns
  case east | west => exact king.rows

theorem King.depth (king : King p) (side : Side) : Columns fun t => side.depth (p t) := by
  have mirror {x : Nat → Int} (hx : Columns x) : Columns fun t => -x t :=
    ⟨congrArg (-·) hx.1, fun t => by have := hx.2 t; dsimp only; omega⟩
  cases side
  · exact king.rows
  · exact mirror king.rows
  · exact king.columns
  · exact mirror king.columns

theorem region_iff (cross : InCross n v) (side : Side) :
    region n v = some side.vector ↔ 9 * n < side.depth v := by
  replace cross : v.1.natAbs < 9 * n ∨ v.2.natAbs < 9 * n := by
    unfold InCross at cross
    generalize v.1.natAbs = a, v.2.natAbs = b at cross
    omega
  unfold region
  cases side <;> (repeat' split) <;>
    simp only [Side.vector, Side.depth, Option.some.injEq, Prod.mk.injEq, reduceCtorEq, false_iff,
      Int.sign_eq_one_iff_pos, Int.sign_eq_neg_one_iff_neg, Int.sign_eq_zero_iff_zero,
      Int.reduceEq, true_and, and_true, false_and, and_false] <;>
    omega

/-- If she has kept to the cross and is now in a region, this move is part of a visit to it. -/
theorem last_entry (king : King p) (side : Side) (cross : ∀ u ≤ t, InCross n (p u))
    (deep : 9 * n < side.depth (p t)) :
    ∃ entry length, t = entry + length ∧ Visit n p side entry length := by
  induction t with
  | zero =>
    have origin : side.depth (p 0) = 0 := (king.depth side).1
    omega
  | succ t ih =>
    have here := (region_iff (cross _ (Nat.le_refl _)) side).mpr deep
    by_cases already : 9 * n < side.depth (p t)
    · obtain ⟨entry, length, rfl, visit⟩ := ih (fun u le => cross u (Nat.le_succ_of_le le)) already
      exact ⟨entry, length + 1, rfl, visit.before, visit.first_line, fun i le =>
        (Nat.le_add_one_iff.mp le).elim (visit.stays i) fun last => last ▸ here⟩
    · have move : (side.depth (p (t + 1)) - side.depth (p t)).natAbs ≤ 1 := (king.depth side).2 t
      exact ⟨t + 1, 0, rfl, mt (region_iff (cross t (Nat.le_succ t)) side).mp already, by omega,
        fun i le => Nat.le_zero.mp le ▸ here⟩

/-- A visit begins after move 9n, and gains at most one line a move. -/
theorem Visit.slow {side : Side} {entry length : Nat} (visit : Visit n p side entry length)
    (king : King p) : 9 * n < entry ∧ side.depth (p (entry + length)) ≤ 9 * n + 1 + length := by
  have origin : side.depth (p 0) = 0 := (king.depth side).1
  have approach := drift (king.depth side) (Nat.zero_le entry)
  have advance := drift (king.depth side) (Nat.le_add_right entry length)
  have line := visit.first_line
  omega

end

end SneakyAngel.PaperProofs
