
/-- `v` is occupied after the first `count` burns. -/
def Occupied (burn : Nat → Option Square) (count : Nat) (v : Square) : Prop :=
  v.1 < 0 ∨ ∃ j, j < count ∧ burn j = some v

instance (burn count v) : Decidable (Occupied burn count v) :=
  decidable_of_iff (v.1 < 0 ∨ some v ∈ (List.range count).map burn) <| by
    simp only [Occupied, List.mem_map, List.mem_range]

/-- How many burns come before the transition from wall `i`. -/
def burnsBefore (i : Nat) : Nat := burnsPerRound.mul (i.div stepsPerRound).succ

theorem burnsBefore_eq (i : Nat) : burnsBefore i = burnsPerRound * (i / stepsPerRound + 1) := rfl

/-- The wall after `i` transitions, when burn number `j` is `burn j`. -/
def walk (burn : Nat → Option Square) : Nat → Wall
  | 0 => start
  | i + 1 => next (fun v => Occupied burn (burnsBefore i) v) (walk burn i)
