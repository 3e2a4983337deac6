#include "qml/homework/MistakesModel.h"

#include "cards/Names.h"
#include "counting/Figures.h"

namespace handlab {

MistakesModel::MistakesModel(const MarkingModel& marking, HandModel& hand, StepsModel& steps,
                             PresenterState& presenter)
    : m_marking(marking), m_hand(hand), m_steps(steps), m_presenter(presenter)
{
    connect(&marking, &MarkingModel::changed, this, &MistakesModel::follow);
    connect(&marking, &MarkingModel::viewChanged, this, &MistakesModel::follow);
    connect(&presenter, &PresenterState::coveredChanged, this, &MistakesModel::follow);
}

void MistakesModel::select(int index)
{
    m_selected = std::clamp(index, 0, std::max(m_rows.count() - 1, 0));
    emit changed();
}

void MistakesModel::follow()
{
    if (m_presenter.page() != Page::Homework)
        return;
    if (const std::pair followed(m_marking.view(),
                                 m_marking.view() == HomeworkView::Programs ? m_marking.selected() : 0);
        std::exchange(m_followed, followed) != followed)
        m_selected = 0;
    m_title = m_summary = m_remark = m_errors = {};
    m_examples.clear();
    const Marks* marks = m_marking.marksOf(m_marking.selected());
    QList<MistakeItem> rows = m_marking.view() == HomeworkView::ClassMistakes ? ofClass()
                              : marks != nullptr                              ? ofProgram(*marks)
                                                                              : QList<MistakeItem>();
    for (qsizetype at = 0; at < rows.size(); ++at) {
        rows[at].cards = plainCardRows(m_examples[at]);
        if (m_presenter.isCovered(Cover::Category)) {
            rows[at].title = Text::tr("What is hard about this hand?");
            rows[at].words = rows[at].errors = {};
        }
    }
    m_rows.set(rows);
    select(m_selected);
}

QList<MistakeItem> MistakesModel::ofProgram(const Marks& marks)
{
    m_title = printable(marks.program);
    if (marks.tried > 0)
        m_summary = marks.wrong == 0
                        ? Text::tr("Right on all %1 hands").arg(formatCount(marks.tried))
                        : Text::tr("Fails %1 of %2 hands. In the score, every category counts the same.")
                              .arg(formatCount(marks.wrong), formatCount(marks.tried));
    m_remark = marks.remark;
    m_errors = marks.errors;
    QList<MistakeItem> rows;
    for (const Mistake& mistake : marks.mistakes) {
        const auto count = static_cast<int>(mistake.hands.size());
        rows << MistakeItem{describe(m_hand.ruleSet(), mistake.expected, mistake.got),
                            mistake.hint,
                            Text::tr("%Ln hand(s)", nullptr, count),
                            count / static_cast<double>(marks.wrong),
                            {},
                            mistake.got.errors};
        m_examples.push_back(mistake.hands[0]);
    }
    return rows;
}

QList<MistakeItem> MistakesModel::ofClass()
{
    const RuleSet& ruleSet = m_hand.ruleSet();
    const std::vector<Marks> marks = m_marking.allMarks();
    const auto all = static_cast<int>(marks.size());
    m_title = Text::tr("The most common mistakes of this class");
    QList<MistakeItem> rows;
    for (const SharedMistake& mistake : sharedMistakes(ruleSet, marks)) {
        const QString name = ruleSet.nameOf(mistake.expected);
        rows << MistakeItem{
            mistake.words,
            mistake.got.isEmpty() ? name : Text::tr("%1, but taken for %2").arg(name, mistake.got),
            Text::tr("%1 of %2").arg(mistake.programs).arg(all), mistake.programs / static_cast<double>(all)};
        m_examples.push_back(mistake.example);
    }
    if (all > 0)
        m_summary = Text::tr("%1 of %2 programs are right")
                        .arg(std::ranges::count(marks, Marks::Right, &Marks::verdict))
                        .arg(all);
    if (const auto unbuilt = std::ranges::count(marks, Marks::NoBuild, &Marks::verdict); unbuilt > 0)
        m_summary += "; " + Text::tr("%n could not be run", nullptr, static_cast<int>(unbuilt));
    if (all == 0)
        m_remark =
            Text::tr("Mark some programs first. Their mistakes are then gathered here, without any names.");
    return rows;
}

void MistakesModel::stepThrough()
{
    if (m_selected >= std::ssize(m_examples))
        return;
    const Hand example = m_examples[m_selected];
    m_hand.open(example);
    m_steps.setMethod(Method::Count);
    m_presenter.show(Page::Steps);
}

} // namespace handlab
