import Mistakes.Trial

/-! # A fight for each planted mistake. This file builds only
  with the patches applied: see `run`. -/

namespace Turnwise.Examples

-- Reviving a fighter who has acted gives it another turn.
#guard catches (noDoubleTurn 0) 101 roomy [.end 0, .fall [0], .revive 0, .end 1]

-- A turn that a gauge has earned costs nothing.
#guard catches (noDoubleTurn 0) 102 gauge [.end 0]

-- The place after a fallen fighter's is passed along with it.
#guard catches (noSkippedFighter 1) 103 roomy [.fall [0]]

-- A round ends when only waiters remain.
#guard catches (noSkippedFighter 0) 104 rounds [.wait 0, .end 1]

-- A fighter who fell in this round gives way, so that its slot hosts a second turn.
#guard catches terminates 105 { roomy with maxRounds := 1 }
  [.end 0, .fall [0], .join { id := 2, team := some 0 }, .end 1]

-- The only fighter to pick has a paused turn that an effect skips, so nobody can go on.
#guard catches terminates 106 picking stunnedWaiter

end Turnwise.Examples
