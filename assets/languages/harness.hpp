// What C++ adds to harness.h: the standard library, and a row in whatever type is asked for.
#pragma once

#include "harness.h"

#include "stdc++.h"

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

// What stands for a table of variable size.
template <class Cell> class StonegameTable {
    size_t width, count;
    std::unique_ptr<Cell[]> cells = std::make_unique<Cell[]>(count);

  public:
    StonegameTable(size_t rows, size_t columns) : width(columns), count(rows * columns) {
    }

    Cell *operator[](size_t row) {
        return cells.get() + row * width;
    }

    // Its sizeof is not the table's, so the size that is given is of no use.
    friend void memset(StonegameTable &table, int byte, size_t) {
        std::memset(table.cells.get(), byte, table.count * sizeof(Cell));
    }
};

template <class Result> void stonegame_write(const Result &result) {
    std::cout.flush();
    std::ostringstream text;
    text << std::boolalpha << std::fixed << result;
    stonegame_write_text(text.str().c_str());
}

template <class First, class Second> void stonegame_write(const std::pair<First, Second> &totals) {
    stonegame_write(std::to_string(totals.first) + " " + std::to_string(totals.second));
}
