import Paper.Nearest

/-!
The summary of a run of σ_n, and the theorem that it tells the truth: against any king, `sigma`,
`Deleted`, `rowMin` and `rowMax` are the summary's `pick`, `IsDeleted`, `least` and `greatest`.
All that follows about σ_n is arithmetic on the summary.
-/

namespace SneakyAngel.PaperProofs

/-- The number of deletions in stage one, h = ⌈n/2⌉. -/
def half (n : Nat) : Int := ((n + 1) / 2 : Nat)

theorem half_eq (n : Nat) : half n = (n + 1) / 2 := by
  unfold half
  omega

/-- The summary of the first `k` deletions of σ_n against the columns `x`. -/
def summary (n : Nat) (x : Nat → Int) : Nat → Summary
  | 0 => start
  | k + 1 => next (half n) k (summary n x k) (x k)

section
variable {n k m : Nat} {x : Nat → Int} {b : Int}

theorem summary_succ : summary n x (k + 1) = next (half n) k (summary n x k) (x k) := rfl

theorem seen_summary (hx : Columns x) : seen (summary n x k) = x (k - 1) := by
  cases k with
  | zero => exact hx.1.symm
  | succ k => exact seen_next

/-- Every deletion of a run starts from a summary that meets the invariant. -/
theorem step_summary (hx : Columns x) (n k : Nat) : Step (half n) k (summary n x k) (x k) := by
  induction k with
  | zero =>
    exact ⟨Int.natCast_nonneg _, Int.le_refl _, invariant_start (Int.natCast_nonneg _),
      by rw [seen_summary hx, Nat.zero_sub]; omega, fun _ => hx.1⟩
  | succ k ih =>
    have move := hx.2 k
    exact ⟨ih.h_nonneg, Int.natCast_nonneg _, ih.kept, by rw [summary_succ, seen_next]; omega,
      fun _ => by omega⟩

theorem invariant_summary (hx : Columns x) (n k : Nat) : Invariant (half n) k (summary n x k) :=
  (step_summary hx n k).invariant

theorem later_summary (hx : Columns x) (n : Nat) (le : k ≤ m) :
    Later (half n) k (summary n x k) m (summary n x m) := by
  induction le with
  | refl => exact later_refl
  | step le ih => exact ih.trans (step_summary hx n _).later_next (Int.ofNat_le.mpr le)

/-- What it takes for the summary to predict the next deletion. -/
structure Describes (n : Nat) (x : Nat → Int) (k : Nat) : Prop where
  deleted : ∀ b, Deleted n x k b ↔ IsDeleted (half n) k (summary n x k) b
  narrow : right (summary n x k) - left (summary n x k) ≤ 2 * k
  sum : k ≤ half n → (picks n x k).sum = total (half n) k (summary n x k)
  light : half n ≤ k → lightSide (summary n x (k + 1)) =
    if (picks n x ((n + 1) / 2)).sum < half n * x ((n + 1) / 2) then 1 else -1

theorem Describes.sigma_eq (known : Describes n x k) (hx : Columns x) :
    sigma n x k = pick (half n) k (summary n x k) (x k) := by
  have step := step_summary hx n k
  have listed (a : Int) : a ∈ picks n x k ↔ _ := known.deleted a
  simp only [sigma, nextPick]
  split
  next early =>
    have early : k < half n := Int.ofNat_lt.mpr early
    have ⟨nearest, near⟩ := step.nearest_early early
    refine nearestOpen_eq (fun b => ?_) (.inr rfl) nearest (by rw [length_picks]; omega)
    simpa only [listed] using step.invariant.closed_early step.k_nonneg (Int.le_of_lt early) b
  next late =>
    rw [take_picks (Nat.le_of_not_lt late)]
    have late : half n ≤ k := Int.ofNat_le.mpr (Nat.le_of_not_lt late)
    have near := (step.width known.narrow).2 late
    refine (congrArg _ (known.light late).symm).trans (nearestOpen_eq (fun b => ?_)
      (lightSide_unit _) (step.nearest_late late) (by rw [length_picks]; omega))
    rw [← listed]
    exact ⟨fun picked => ⟨b, picked, by omega⟩, fun ⟨a, picked, _⟩ => (by omega : a = b) ▸ picked⟩

/-- The mean of stage one's picks is the centre of the block, which so settles the light side. -/
theorem light_of_sum (turn : k = half n)
    (sum : (picks n x k).sum = total (half n) k (summary n x k)) :
    lightSide (summary n x (k + 1)) =
      if (picks n x ((n + 1) / 2)).sum < half n * x ((n + 1) / 2) then 1 else -1 := by
  rw [← Int.ofNat_inj.mp turn, sum, summary_succ, ← turn, lightSide_next_first, total]
  refine ite_congr (propext ?_) (fun _ => rfl) (fun _ => rfl)
  by_cases positive : (0 : Int) < k
  · rw [Int.mul_lt_mul_left positive, and_iff_right positive]
  · rw [show (k : Int) = 0 by omega]
    omega

theorem describes (hx : Columns x) (n k : Nat) : Describes n x k := by
  induction k with
  | zero =>
    have sum : (picks n x 0).sum = total (half n) (0 : Nat) (summary n x 0) := rfl
    have stage := (step_summary hx n 0).h_nonneg
    refine ⟨fun b => iff_of_false not_deleted_zero fun deleted => ?_,
      (by decide : right start - left start ≤ 2 * (0 : Nat)), fun _ => sum,
      fun _ => light_of_sum (by omega) sum⟩
    have ⟨_, _, _⟩ := ((invariant_summary hx n 0).isDeleted_early stage).mp deleted
    omega
  | succ k ih =>
    have step := step_summary hx n k
    have sum (early : k < half n) :
        (picks n x (k + 1)).sum = total (half n) (k + 1) (summary n x (k + 1)) := by
      rw [picks_succ, List.sum_append, List.sum_singleton, ih.sum (Int.le_of_lt early),
        ih.sigma_eq hx, summary_succ, total, total]
      rcases pick_early (s := summary n x k) (x := x k) early with ⟨first, picked, moved⟩ |
        ⟨-, -, picked, moved⟩ | ⟨-, -, picked, moved⟩ <;> rw [picked, moved]
      · rw [first]
        omega
      all_goals
        simp only [Int.add_mul, Int.mul_add, Int.mul_sub]
        omega
    refine ⟨fun b => ?_, (step.width ih.narrow).1, sum, fun late => ?_⟩
    · rw [deleted_succ, ih.deleted, ih.sigma_eq hx]
      exact (step.recorded b).symm
    · by_cases turn : (k + 1 : Nat) = half n
      · exact light_of_sum turn (sum (by omega))
      · rw [summary_succ, lightSide_next_late (by omega)]
        exact ih.light (by omega)

/-! ## The summary tells the truth -/

theorem sigma_eq (hx : Columns x) (n k : Nat) :
    sigma n x k = pick (half n) k (summary n x k) (x k) :=
  (describes hx n k).sigma_eq hx

theorem deleted_iff (hx : Columns x) (n k : Nat) (b : Int) :
    Deleted n x k b ↔ IsDeleted (half n) k (summary n x k) b :=
  (describes hx n k).deleted b

/-- With no stage one, the run holds the first pick, which is 0. -/
theorem run_holds_origin (hx : Columns x) (started : 0 < k) (none : half n = 0) :
    left (summary n x k) ≤ 0 ∧ 0 ≤ right (summary n x k) := by
  have first := (invariant_summary hx n 1).covers (by omega) 0 (.inl rfl)
  rw [seen_summary hx, hx.1] at first
  have ⟨_, _, _⟩ := (later_summary hx n (k := 1) started).2.2 (by omega)
  omega

theorem extremes_summary (hx : Columns x) (n : Nat) (started : 0 < k) :
    Extremes (IsDeleted (half n) k (summary n x k)) (least (half n) k (summary n x k))
      (greatest (half n) k (summary n x k)) :=
  (invariant_summary hx n k).extremes (Int.natCast_nonneg _) (by omega)
    (run_holds_origin hx started)

theorem rowMin_eq (hx : Columns x) (n k : Nat) :
    rowMin n x k = least (half n) k (summary n x k) := by
  rcases Nat.eq_zero_or_pos k with rfl | started
  · rfl
  have ⟨member, _, bounds⟩ := extremes_summary hx n started
  simp only [← deleted_iff hx] at member bounds
  rw [rowMin, List.min?_eq_some_iff.mpr ⟨member, fun b picked => (bounds b picked).1⟩]
  rfl

theorem rowMax_eq (hx : Columns x) (n k : Nat) :
    rowMax n x k = greatest (half n) k (summary n x k) := by
  rcases Nat.eq_zero_or_pos k with rfl | started
  · rfl
  have ⟨_, member, bounds⟩ := extremes_summary hx n started
  simp only [← deleted_iff hx] at member bounds
  rw [rowMax, List.max?_eq_some_iff.mpr ⟨member, fun b picked => (bounds b picked).2⟩]
  rfl

/-- `rowMin` and `rowMax` are deleted, and enclose all other deletions. -/
theorem row_extremes (hx : Columns x) (n : Nat) (started : 0 < k) :
    Extremes (Deleted n x k) (rowMin n x k) (rowMax n x k) := by
  simp only [Extremes, deleted_iff hx, rowMin_eq hx, rowMax_eq hx]
  exact extremes_summary hx n started

end

end SneakyAngel.PaperProofs
