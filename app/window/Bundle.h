#pragma once

namespace handlab {

// What the self-contained archive must see to by itself. Any other build leaves it to the system.

/// Before there is an application: points the bundled libraries away from where they were built.
void enterBundle();
/// Once there is one: adds the bundled fonts, and draws without OpenGL where the system has none.
void settleInBundle();

} // namespace handlab
