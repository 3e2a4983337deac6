#pragma once

#include "cards/Result.h"

#include <QStringList>

namespace handlab::cli {

/// Every flag of every command, as typed.
struct Options {
    QStringList arguments;
    QString rules = "standard";
    QString file;
    QString format = "auto";
    bool json = false;
    bool explain = false;
    bool allowRepeats = false;
};

enum Status : std::uint8_t { Fine = 0, Found = 1, BadInput = 2 };

// A command may throw an Error, which main reports with the status BadInput.
Status classify(const Options& options);

} // namespace handlab::cli
