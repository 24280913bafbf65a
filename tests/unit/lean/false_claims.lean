import Definitions.Def_AngelDevil_WallWalk
import Definitions.Def_SneakyAngel_Sigma

/-! Each of these is false, and its disproof takes a way of its own. -/

open AngelDevil

theorem step_back_anywhere (B : Set Point) (w : Wall) : previousWall B (nextWall B w) = w := by sorry

theorem never_descends (D : DevilStrategy) (nice : Nice 2 D) (i : Nat) :
    (wallTrace D i).1.2 ≤ (wallTrace D (i + 1)).1.2 := by sorry

theorem never_repeats (D : DevilStrategy) (i j : Nat) (h : i < j) :
    wallTrace D i ≠ wallTrace D j := by sorry

theorem survives_anyone (D : DevilStrategy) : Survives 2 wallAngel D := by sorry

theorem survives_power_one {D : DevilStrategy} (_ : Nice 1 D) (_ : Nice 0 D) ⦃r : ℕ⦄ :
    some (current (play wallAngel D r)) ∉ (play wallAngel D r).burned := by sorry

theorem injective (D : DevilStrategy) : Function.Injective fun i => (wallTrace D i).1 := by sorry

theorem climbs (D : DevilStrategy) (h : Nice 2 D) : Monotone fun i => (wallTrace D i).1.2 := by sorry

theorem sets_grow (D : DevilStrategy) : Monotone fun i => traceObstacles D (3 - i) := by sorry

theorem same_obstacles (D : DevilStrategy) (i : Nat) :
    traceObstacles D i = traceObstacles D (i + 1) := by sorry

theorem larger_set {B C : Set Point} (h : B ⊆ C) (other : B ≠ C) (w : Wall) :
    nextWall B w = nextWall C w := by sorry

theorem half_plane {B : Set Point} (left : ∀ v, v.1 < 0 → v ∈ B) {w : Wall}
    (hw : IsBoundaryWall B w) : 0 ≤ w.1.1 := by sorry

theorem only_left (D : DevilStrategy) (h : ∀ v ∈ traceObstacles D 2, v.1 ≤ 0 ∧ v.2 ≠ 1 ∨ v.1 < 0) :
    (wallTrace D 3).1.1 = -1 := by sorry

theorem straight_so_far (D : DevilStrategy) (n : Nat) (big : 2 < n)
    (h : ∀ a b, a < b → b < n → (wallTrace D a).1.2 < (wallTrace D b).1.2) :
    ∃ k < n, wallTrace D k = wallTrace D n ∨ (wallTrace D n).1.2 = k := by sorry

theorem some_side (B : Set Point) (v : Point) (h : v ∈ B) : ∃ d, IsBoundaryWall B (v, d) := by sorry

theorem far_burns (b : List (Option Point)) (two : 1 < b.length) (h : ∀ z ∈ b, z ≠ none) :
    wallHistory b.dropLast = wallHistory (b.take 1 ++ [none]) := by sorry

theorem journeys (u v : Point) (h : Journey 2 [origin, u, v]) : InBox 3 v ∨ SquareAdjacent u v := by
  sorry

theorem arithmetic (a : ℤ) (n : ℕ) (h : ∀ k : Int, k > a → |k| ≥ 0) : ∃ y : Int, 2 * y = a + n := by
  sorry

theorem columns_only (x : Nat → Int) (k : Nat) : x k ≤ 3 := by sorry

namespace Mine.Inner

abbrev Height := Int

noncomputable def walk (B : Set Point) (w : Wall) : Nat → Wall
  | 0 => w
  | n + 1 => nextWall B (walk B w n)

def _root_.AngelDevil.Wall.height (w : Wall) : Height := w.1.2

/-- This shadows the game's. -/
private def origin : Point := (0, 1)

def Early (P : Prop) (n : Nat) : Prop := ∀ k < n, P ∨ k = 7

def Burned : Option Point → Prop
  | none => False
  | some (x, _) => 0 ≤ x

theorem static_walk (B : Set Point) (w : Wall) (b : List (Option Point)) (h : b.length = 2) :
    ∃ k ≤ 2, walk B w (b.length + 1) = walk B w k := by sorry

theorem by_match (b : List (Option Point)) (z : Option Point) (h : Burned z) :
    match (wallHistory (b ++ [z])).2 with
    | (false, _) => ∀ k < 2, k < 5
    | (true, down) => let (x, y) := origin; ∃ k : Nat, k < 3 ∧ down = (x + k == y + 5) := by sorry

section
variable (D : DevilStrategy) (nice : Nice 2 D) (unused : Nat)
include nice

noncomputable def heightAt (i : Nat) : Height := (wallTrace D i).height

open Classical in
noncomputable def score (B : Set Point) (v : Point) : Nat :=
  if v ∈ B then 1 else if ∃ k : Nat, k < 3 ∧ (v.1 + k, v.2) ∈ B then 2 else 0

theorem with_variables (i : Nat) : let here := heightAt D i
                                   let next := heightAt D (i + 1)
                                   Early (here < next) 2 := by sorry

theorem scored (i : Nat) : score (traceObstacles D i) origin = 0 := by sorry

theorem by_choice (i : Nat) :
    if heightAt D i < 2 then ∀ j ≤ i, heightAt D j = j else ∃ j < i, heightAt D j = 9 := by sorry
end

end Mine.Inner

namespace SneakyAngel

theorem one_less (n s : Nat) (x : Nat → Int) (hx : Columns x) (h : 4 * s + 4 ≤ n) :
    Deleted n x (n - s) (x n) := by sorry

theorem solid_block (n k : Nat) (x : Nat → Int) (hx : Columns x) (h : 2 ≤ k) (b : Int) :
    Deleted n x k b ↔ ∃ i < k, b = rowMin n x k + 2 * i := by sorry

theorem all_between (n k : Nat) (x : Nat → Int) (hx : Columns x) (h : 2 ≤ k)
    (solid : ∀ b, rowMin n x k ≤ b → b ≤ rowMax n x k → Deleted n x k b) : sigma n x k < 0 := by sorry

end SneakyAngel
