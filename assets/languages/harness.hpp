// What C++ adds to harness.h: the standard library, and a row in whatever type is asked for.
#pragma once

#include "harness.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

using namespace std;

// A fresh copy of the row, as a container.
template <class Row> class StonegameCopy {
    Row row = Row(stonegame_piles, stonegame_piles + stonegame_count);

  public:
    Row &get() {
        return row;
    }
};

// The same as an array.
template <class Pile> class StonegameCopy<Pile *> {
    StonegameCopy<std::vector<std::remove_const_t<Pile>>> copy;

  public:
    Pile *get() {
        return copy.get().data();
    }
};

// The parameter comes as it is declared, name and all, inside a function type.
template <class Function> struct StonegameArgument;
template <class Row> struct StonegameArgument<void(Row)> : StonegameCopy<std::decay_t<Row>> {};

template <class Result> void stonegame_write(const Result &result) {
    std::ostringstream text;
    text << std::boolalpha << std::fixed << result;
    stonegame_write_text(text.str().c_str());
}

template <class First, class Second> void stonegame_write(const std::pair<First, Second> &totals) {
    stonegame_write(std::to_string(totals.first) + " " + std::to_string(totals.second));
}
