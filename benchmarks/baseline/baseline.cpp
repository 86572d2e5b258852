// A plain native solver for the standard rules: the yardstick of `corner-suite bench --baseline`, and a second
// opinion on verdicts. It shares no code with the engines, and is left untuned so that ratios stay comparable.
//
// For each deal it tries, in turn:
//   1. a bound on the piles that the order of the cards alone asks for;
//   2. a short best-first search;
//   3. probes at the tight draws, where the bound leaves at most one pile to spare: it lists every layout there and
//      searches backward and forward from them all, and the deal is lost if either search dies out;
//   4. steps 2 and 3 again with four times the budget, until one of them decides.
// States are told apart by a 63-bit hash, so a collision could give a wrong verdict. The engines compare whole states.
//
//   g++ -O2 -std=c++17 -o baseline baseline.cpp
//   ./baseline FIRST COUNT [PILES]     winnable deal numbers on stdout, a JSON summary on stderr
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

using u64 = uint64_t;
constexpr int CARDS = 52, RANKS = 13, MAX_PILES = 15;

static u64 splitMix(u64 &state) {
  u64 z = state += 0x9E3779B97F4A7C15;
  z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
  z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
  return z ^ (z >> 31);
}

// Suits never matter, so a pile is one byte: top rank << 4 | base rank.
static int topOf(int pile) { return pile >> 4; }
static int baseOf(int pile) { return pile & 15; }
static u64 pileHash[256];

struct Layout {
  uint8_t pile[MAX_PILES] = {}, size = 0;
  u64 hash = 0;  // a sum, so the order of piles does not count

  void open(int rank) { hash += pileHash[pile[size++] = rank * 17]; }
  void replace(int i, int next) { hash += pileHash[next] - pileHash[pile[i]], pile[i] = next; }
  void cover(int i) { replace(i, pile[i] - 16); }
  void lift(int i) {
    if (topOf(pile[i]) != baseOf(pile[i])) return replace(i, pile[i] + 16);
    hash -= pileHash[pile[i]], pile[i] = pile[--size];
  }
};

class SeenSet {
  std::vector<u64> slots = std::vector<u64>(1 << 14);
  std::vector<uint32_t> used;

 public:
  void clear() {
    if (slots.size() > 1 << 14) slots.assign(1 << 14, 0);
    else for (auto i : used) slots[i] = 0;
    used.clear();
  }
  bool add(u64 key) {
    u64 mask = slots.size() - 1, i = key >> 20 & mask;
    for (; slots[i]; i = (i + 1) & mask) if (slots[i] == key) return false;
    slots[i] = key, used.push_back(i);
    if (used.size() * 2 > slots.size()) {
      std::vector<u64> keys;
      for (auto j : used) keys.push_back(slots[j]);
      slots.assign(slots.size() * 4, 0), used.clear();
      for (auto k : keys) add(k);
    }
    return true;
  }
};

// What the order of the stock alone says. Index t means "after t draws".
static struct {
  int piles = 9;
  int rank[CARDS];                  // rank of the next draw
  int count[CARDS + 1][RANKS + 2];  // cards of each rank drawn so far
  int fewest[CARDS + 1];            // fewest piles that can hold them
  int need[CARDS];                  // fewest piles with the next draw on top of one
  int lasting[CARDS + 1][RANKS + 1];  // piles with this base that may stay through every tight draw to come
} deal;
static long states;

enum Outcome { DEAD = -1, OPEN = 0, THROUGH = 1 };

// Best-first search, forward to the last draw or backward to the first. It can be resumed.
class Search {
  SeenSet seen;
  std::vector<Layout> queue[CARDS + 1][64];
  u64 costsAt[CARDS + 1] = {}, times = 0;
  bool forward = true;

  // Spare piles in use, plus the length of piles that must be taken apart later.
  int cost(int t, const Layout &l) const {
    static const int byLength[] = {0, 0, 1, 2, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14};
    int sum = 2 * (l.size - deal.fewest[t]), longest[RANKS + 1] = {};
    for (int i = 0; forward && i < l.size; i++) {
      int base = baseOf(l.pile[i]), c = byLength[base - topOf(l.pile[i]) + 1];
      if (deal.lasting[t][base] == 0) sum += c;
      if (deal.lasting[t][base] == 1) sum += std::min(c, longest[base]), longest[base] = std::max(c, longest[base]);
    }
    return std::min(sum, 63);
  }

  void expand(int t, const Layout &l) {
    uint16_t withTop[RANKS + 2] = {};
    for (int i = 0; i < l.size; i++) withTop[topOf(l.pile[i])] |= 1 << i;
    for (int i = 0; i < l.size; i++) {
      int rank = topOf(l.pile[i]);
      for (int m = withTop[rank + 1]; m; m &= m - 1) { Layout n = l; n.cover(__builtin_ctz(m)), n.lift(i), push(t, n); }
      if (rank != baseOf(l.pile[i]) && l.size < deal.piles) { Layout n = l; n.lift(i), n.open(rank), push(t, n); }
    }
    if (!forward) {
      for (int m = withTop[deal.rank[t - 1]]; m; m &= m - 1) { Layout n = l; n.lift(__builtin_ctz(m)), push(t - 1, n); }
      return;
    }
    Layout n = l;  // one placement is enough: a pile move reaches the others
    if (int m = withTop[deal.rank[t] + 1]) n.cover(__builtin_ctz(m)), push(t + 1, n);
    else if (l.size < deal.piles) n.open(deal.rank[t]), push(t + 1, n);
  }

 public:
  void reset(bool isForward) {
    forward = isForward, seen.clear();
    for (; times; times &= times - 1) {
      int t = __builtin_ctzll(times);
      for (u64 &c = costsAt[t]; c; c &= c - 1) queue[t][__builtin_ctzll(c)].clear();
    }
  }
  void push(int t, const Layout &l) {
    if (!seen.add(l.hash | 1)) return;
    int c = cost(t, l);
    queue[t][c].push_back(l), costsAt[t] |= 1ULL << c, times |= 1ULL << t, states++;
  }
  int front() const { return forward ? 63 - __builtin_clzll(times) : __builtin_ctzll(times); }
  Outcome run(long budget) {
    for (long limit = states + budget; times;) {
      int t = front(), c = __builtin_ctzll(costsAt[t]);
      if (t == (forward ? CARDS : 0)) return THROUGH;
      if (states > limit) return OPEN;
      Layout l = queue[t][c].back();
      queue[t][c].pop_back();
      if (queue[t][c].empty() && !(costsAt[t] &= ~(1ULL << c))) times &= ~(1ULL << t);
      expand(t, l);
    }
    return DEAD;
  }
};
static Search whole, ahead, behind;

// Calls visit on every layout of the cards drawn by time t, until it returns false.
template <class Visit> static bool eachLayout(int t, int rank, const Layout &l, Visit &visit) {
  if (rank == 0) return visit(l);
  const int *count = deal.count[t];
  int hosts[4], n = 0, below = 0;
  for (int i = 0; i < l.size; i++) if (topOf(l.pile[i]) == rank + 1) hosts[n++] = i;
  for (int r = 1; r < rank; r++) below += std::max(0, count[r] - count[r + 1]);
  for (int chosen = 0; chosen < 1 << n; chosen++) {
    int fresh = count[rank] - __builtin_popcount(chosen);
    bool skip = fresh < 0 || l.size + fresh + below > deal.piles;
    for (int a = 1; a < n; a++) skip |= (chosen >> (a - 1) & 3) == 2 && l.pile[hosts[a]] == l.pile[hosts[a - 1]];
    if (skip) continue;
    Layout next = l;
    for (int a = 0; a < n; a++) if (chosen >> a & 1) next.cover(hosts[a]);
    while (fresh--) next.open(rank);
    if (!eachLayout(t, rank - 1, next, visit)) return false;
  }
  return true;
}

// Every win passes through some layout at draw t, so if none leads on, or none can be reached, the deal is lost.
static Outcome probe(int t, long budget) {
  ahead.reset(true), behind.reset(false);
  long listed = 0;
  auto seed = [&](const Layout &l) {
    if (std::any_of(l.pile, l.pile + l.size, [&](int p) { return topOf(p) == deal.rank[t]; }))
      ahead.push(t + 1, l), behind.push(t + 1, l);
    return ++listed < budget;
  };
  if (!eachLayout(t + 1, RANKS, Layout{}, seed)) return OPEN;
  Outcome back = behind.run(budget);
  return back == DEAD ? DEAD : std::min(back, ahead.run(budget));
}

// Deals and counts; false as soon as a draw needs more piles than there are.
static bool passesBound(u64 number) {
  int deck[CARDS], piles = 0;
  for (int i = 0; i < CARDS; i++) deck[i] = i;
  for (int t = 0; t < CARDS; t++) {
    std::swap(deck[t], deck[t + ((splitMix(number) >> 32) * (CARDS - t) >> 32)]);
    int rank = deal.rank[t] = deck[t] / 4 + 1;
    int *count = (int *)memcpy(deal.count[t + 1], deal.count[t], sizeof deal.count[t]);
    deal.need[t] = piles += count[rank] >= count[rank + 1];
    if (piles > deal.piles) return false;
    deal.fewest[t + 1] = piles -= count[rank - 1] > count[rank];
    count[rank]++;
  }
  std::fill_n(deal.lasting[CARDS], RANKS + 1, 4);
  for (int t = CARDS - 1; t >= 0; t--)
    for (int r = 1; r <= RANKS; r++) {
      int bases = deal.need[t] >= deal.piles - 1 ? std::max(0, deal.count[t][r] - deal.count[t][r + 1]) : 4;
      deal.lasting[t][r] = std::min(deal.lasting[t + 1][r], bases);
    }
  return true;
}

static bool winnable(u64 number) {
  if (!passesBound(number)) return false;
  whole.reset(true), whole.push(0, Layout{});
  Outcome outcome = whole.run(1500);
  bool cleared[CARDS] = {};
  for (long budget = 300; outcome == OPEN; budget *= 4) {
    for (int spare = 0; spare <= (budget > 1200); spare++)
      for (int t = std::max(0, whole.front() - 2); t < CARDS; t++) {
        if (cleared[t] || deal.need[t] != deal.piles - spare) continue;
        Outcome found = probe(t, budget);
        if (found == DEAD) return false;
        cleared[t] = found == THROUGH;
      }
    outcome = whole.run(budget * 4);
  }
  return outcome == THROUGH;
}

int main(int argc, char **argv) {
  if (argc > 3) deal.piles = atoi(argv[3]);
  if (argc < 3 || deal.piles < 1 || deal.piles > MAX_PILES) return fputs("usage: baseline FIRST COUNT [PILES 1-15]\n", stderr), 2;
  u64 first = strtoull(argv[1], nullptr, 10), count = strtoull(argv[2], nullptr, 10), wins = 0, seed = 1;
  for (auto &h : pileHash) h = splitMix(seed) << 1;
  auto start = std::chrono::steady_clock::now();
  for (u64 n = first; n < first + count; n++) if (winnable(n)) wins++, printf("%llu\n", (unsigned long long)n);
  double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  fprintf(stderr, "{\"deals\":%llu,\"won\":%llu,\"states\":%ld,\"seconds\":%.3f,\"dealsPerSecond\":%.0f}\n",
          (unsigned long long)count, (unsigned long long)wins, states, seconds, count / seconds);
}
