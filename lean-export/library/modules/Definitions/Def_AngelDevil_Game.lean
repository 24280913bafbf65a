/-!
The Angel and Devil game, with the Devil moving first. Names and types are those of Yuxuan Xu's
formalisation on Prove2Me, so that one claim file elaborates against either. Lists are oldest first.
-/

namespace AngelDevil

abbrev Point := Int × Int

def origin : Point := ⟨0, 0⟩

/-- Neither coordinate changes by more than `p`. -/
def Jump (p : Nat) (u v : Point) : Prop := (v.1 - u.1).natAbs ≤ p ∧ (v.2 - u.2).natAbs ≤ p

def InBox (N : Nat) (v : Point) : Prop := Jump N origin v

/-- An Angel of power `p` could visit these squares on an empty board. -/
def Journey (p : Nat) (h : List Point) : Prop :=
  h[0]? = some origin ∧ ∀ (i : Nat) (_ : i + 1 < h.length), Jump p h[i] h[i + 1]

/-- Sees the visited squares, and burns a square or passes. -/
abbrev DevilStrategy := List Point → Option Point

/-- Sees the visited squares and the burns, this round's included, and names a square. -/
abbrev AngelStrategy := List Point → List (Option Point) → Point

structure State where
  visited : List Point
  burned : List (Option Point)

def initial : State where
  visited := [origin]
  burned := []

def current (s : State) : Point := s.visited.getLast?.getD origin

def step (A : AngelStrategy) (D : DevilStrategy) (s : State) : State where
  burned := s.burned ++ [D s.visited]
  visited := s.visited ++ [A s.visited (s.burned ++ [D s.visited])]

/-- The state after `n` rounds. -/
def play (A : AngelStrategy) (D : DevilStrategy) (n : Nat) : State :=
  match n with
  | .zero => initial
  | .succ earlier => step A D (play A D earlier)

/-- Each move is within the Angel's power, and ends on a square that is not burned. -/
def Survives (p : Nat) (A : AngelStrategy) (D : DevilStrategy) : Prop :=
  ∀ n, let after := play A D (n + 1)
    Jump p (current (play A D n)) (current after) ∧ some (current after) ∉ after.burned

def Escapes (A : AngelStrategy) (D : DevilStrategy) : Prop :=
  ¬ ∃ N, ∀ n, InBox N (current (play A D n))

/-- The Devil spares the origin, and every square that the Angel could have jumped to earlier. -/
def Nice (p : Nat) (D : DevilStrategy) : Prop :=
  ∀ h, Journey p h → ∀ z, D h = some z → ¬ (z = origin ∨ ∃ v ∈ h.dropLast, Jump p v z)

/-- One strategy of power `p` survives every Devil. -/
def AngelWins (p : Nat) : Prop := ∃ angel : AngelStrategy, ∀ devil, Survives p angel devil

/-- Standing still survives a nice Devil, so to beat him she must also leave every box. -/
def NiceAngelWins (p : Nat) : Prop :=
  ∃ angel : AngelStrategy, ∀ devil, Nice p devil → Survives p angel devil ∧ Escapes angel devil

/-- Against some nice Devil, an Angel is in the box for as long as all her moves have been legal. -/
def NiceCanConfine (p N : Nat) : Prop :=
  ∃ devil, Nice p devil ∧ ∀ (angel : AngelStrategy) (rounds : Nat),
    let state := play angel devil
    (∀ n < rounds, let landing := current (state (n + 1))
      Jump p (current (state n)) landing ∧ some landing ∉ (state (n + 1)).burned) →
    InBox N (current (state rounds))

end AngelDevil
