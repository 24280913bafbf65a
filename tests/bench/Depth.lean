import Mathlib
import Definitions.Def_AngelDevil_WallWalk
import Definitions.Def_SneakyAngel_Sigma
open AngelDevil SneakyAngel

/-! Each `f_` is false, and each `t_` is true. -/

/-! Counts over the built-in play. Without the count, the first is refuted in 3 rounds. -/

theorem f_never_west (D : DevilStrategy) (h : Nice 2 D) (n : ℕ) :
    ((Finset.range n).filter fun j => (wallTrace D j).2 = (false, true)).card = 0 := by sorry
theorem t_nodup (D : DevilStrategy) (h : Nice 2 D) (n : ℕ) : ((List.range n).map (wallTrace D)).Nodup := by sorry

/-! Players of one's own. -/

def dodge : AngelStrategy := fun h b =>
  let c := h.getLastD origin
  if some (c.1, c.2 + 2) ∉ b then (c.1, c.2 + 2)
  else if some (c.1 + 1, c.2 + 2) ∉ b then (c.1 + 1, c.2 + 2) else (c.1 - 1, c.2 + 2)
-- He burns (0, 6), (1, 6) and (-1, 6).
theorem f_dodge (D : DevilStrategy) (h : Nice 2 D) (m : ℕ) :
    some (current (play dodge D (m + 1))) ∉ (play dodge D (m + 1)).burned := by sorry

noncomputable def walk (t : ℕ) (b : List (Option Point)) : ℕ → Wall
  | 0 => initialWall
  | n + 1 => (nextWall (wallObstacles (b.take (n + 1))))^[t] (walk t b n)
/-- With t = 2 she is `wallAngel`. -/
noncomputable def mine (t : ℕ) : AngelStrategy := fun _ b => wallOutside (walk t b b.length)
-- It fails in round 4.
theorem f_climbs (D : DevilStrategy) (h : Nice 2 D) (n : ℕ) :
    (current (play (mine 2) D n)).2 ≤ (current (play (mine 2) D (n + 1))).2 := by sorry
theorem t_no_return (D : DevilStrategy) (h : Nice 2 D) (n : ℕ) :
    walk 2 (play (mine 2) D (n + 1)).burned (n + 1) ≠ initialWall := by sorry

/-- σ_n, but for its ties. -/
def rival (n : ℕ) (x : ℕ → ℤ) : ℕ → List ℤ
  | 0 => []
  | k + 1 => let before := rival n x k; nearestOpen (if k < (n + 1) / 2 then 2 else 1) before (x k) (-1) :: before
-- No Devil on one row stops an Angel with three hidden moves before row 17.
theorem f_rival (x : ℕ → ℤ) (h : Columns x) : x 16 ∈ rival 16 x 13 := by sorry
-- By exhaustive search for n ≤ 30. It fails at n = 10.
theorem t_rival (x : ℕ → ℤ) (h : Columns x) (n : ℕ) (big : 11 ≤ n) : x n ∈ rival n x (n - 1) := by sorry

/-! Values far from zero, which the statement or its definitions name. -/

def onLine (s : Finset Point) : Finset ℤ := (s.filter fun v => v.1 = 100).image (·.2)
theorem f_line (s t : Finset Point) : onLine s ⊆ onLine t := by sorry
theorem f_member (s : Finset ℕ) : 200 ∉ s := by sorry
theorem f_sum (l : List ℕ) : l.sum ≠ 1000 := by sorry
theorem f_box (s : Finset Point) (h : ∀ v ∈ s, InBox 2 v) : s.card ≤ 20 := by sorry
theorem f_far (x : ℤ) (h : x < -1004) : Int.tmod x 1004 = x % 1004 := by sorry
theorem f_middle (x y : UInt32) (h : x ≤ y) : x ≤ (x + y) / 2 := by sorry
theorem f_doubling (x : UInt64) : x ≤ x + x := by sorry

/-! Late failures, where one run is cheap. -/

def wheels : ℕ → ℕ × ℕ
  | 0 => (0, 0)
  | k + 1 => let s := wheels k; ((s.1 + 1) % 31, (s.2 + 1) % 37)
-- At k = 1146.
theorem f_wheels (k : ℕ) : wheels k ≠ (30, 36) := by sorry
-- At n = 142.
theorem f_gauss (n : ℕ) : (List.range n).sum < 10000 := by sorry

/-! Ordinary Lean. -/

theorem f_generic {K V : Type} [DecidableEq K] (m : List (K × V)) (a b : K) :
    (m.filter (·.1 ≠ b)).lookup a = m.lookup a := by sorry
theorem f_strings (m : List (String × ℕ)) (a b : String) : (m.filter (·.1 ≠ b)).lookup a = m.lookup a := by sorry
theorem f_either (e : Fin 2 ⊕ Fin 3) : e.isLeft := by sorry

inductive Nest : List Bool → Prop
  | nil : Nest []
  | wrap {w} : Nest w → Nest (true :: w ++ [false])
theorem f_short (w : List Bool) (h : Nest w) : w.length < 6 := by sorry
theorem t_even (w : List Bool) (h : Nest w) : w.length % 2 = 0 := by sorry

-- f 9 = 34.
theorem f_recurrence (f : ℕ → ℕ) (a : f 0 = 0) (b : f 1 = 1) (h : ∀ k, f (k + 2) = f (k + 1) + f k) : f 9 = 89 := by sorry
