#include "qml/tables/FileModel.h"

#include "cards/Names.h"
#include "counting/Figures.h"
#include "sampling/Fairness.h"

#include <QBuffer>
#include <QFileInfo>

namespace handlab {
namespace {
using Mark = FileTally::Mark;
constexpr int mostListed = 1000;
} // namespace

FileModel::FileModel(TablesModel& tables, const Settings& settings) : m_tables(tables), m_settings(settings)
{
    tables.bind(m_work, TablesView::File);
    connect(&tables, &TablesModel::changed, this, &FileModel::follow);
    connect(&settings, &Settings::changed, this, [this, repeats = settings.allowRepeats]() mutable {
        if (std::exchange(repeats, m_settings.allowRepeats) == m_settings.allowRepeats)
            return;
        m_reading.reset();
        m_readWith.reset();
        follow();
    });
    connect(this, &FileModel::lookChanged, this, &FileModel::show);
}

void FileModel::open(const QString& path)
{
    m_path = path;
    m_pasted.clear();
    m_name = QFileInfo(path).fileName();
    readWith({});
}

void FileModel::paste(const QString& text)
{
    m_path.clear();
    m_pasted = text.toUtf8();
    m_name = Text::tr("Pasted text");
    readWith({});
}

void FileModel::choose(int alternative)
{
    if (m_reading && alternative >= 0 && alternative < m_reading->alternatives.size())
        readWith(m_reading->alternatives[alternative].options);
}

void FileModel::useColumns(const QString& hand, const QString& labels)
{
    readWith(
        {.handColumns = hand.trimmed(), .labelColumns = labels.trimmed(), .encoding = m_options.encoding});
}

void FileModel::readWith(const ReadOptions& options)
{
    m_options = options;
    m_readWith.reset();
    follow();
}

void FileModel::follow()
{
    if (!m_tables.isShown(TablesView::File))
        return;
    if (m_name.isEmpty() || std::exchange(m_readWith, m_tables.rules()) == m_tables.rules())
        return show();
    m_options.allowRepeats = m_settings.allowRepeats;
    const auto read = [rules = m_readWith, path = m_path, pasted = m_pasted, options = m_options] {
        const auto reading = std::make_shared<Reading>();
        QFile disk(path);
        QBuffer buffer;
        buffer.setData(pasted);
        QIODevice& device = path.isEmpty() ? static_cast<QIODevice&>(buffer) : disk;
        if (!device.open(QIODevice::ReadOnly)) {
            reading->problem = Error{Text::tr("cannot be read: %1").arg(device.errorString())};
            return reading;
        }
        constexpr int stepsPerByte = 20;
        const auto size = static_cast<double>(std::max<qint64>(device.size(), 1));
        const ByteSource source = [&](char* bytes, qint64 room) {
            const qint64 count = device.read(bytes, room);
            Work::advance(stepsPerByte * count, static_cast<double>(device.pos()) / size);
            return count;
        };
        const RuleSet& ruleSet = rules->ruleSet();
        HandFile file(source, ruleSet, options);
        reading->problem = file.open();
        std::vector<Count> seen(ruleSet.rowCount());
        std::map<Mark, Count> marked;
        const auto list = [&](const FileTally::Entry& entry) {
            const int row = ruleSet.rowOf(entry.category);
            for (qsizetype at = 0; at < std::max<qsizetype>(entry.marks.size(), 1); ++at) {
                const Mark mark = entry.marks.value(at, Mark::Unanswered);
                const bool isEarly = ++marked[mark] <= mostListed;
                if (++seen[row] <= mostListed || isEarly)
                    reading->listed.push_back({entry.row, row, entry.row.labels.value(at), mark});
            }
        };
        if (!reading->problem)
            reading->tally.emplace(*rules->compiled(), file, list);
        if (reading->tally)
            for (const auto& [cards, both] : reading->tally->bySize)
                reading->verdicts << Fairness(both.observed, both.exact).describe(ruleSet);
        reading->alternatives = file.alternatives();
        return reading;
    };
    m_reading.reset();
    m_work.start(read, [this](const std::shared_ptr<Reading>& reading) {
        m_reading = reading;
        m_size = reading->tally ? static_cast<int>(std::distance(
                                      reading->tally->bySize.begin(),
                                      reading->tally->bySize.find(reading->tally->commonestSize())))
                                : 0;
        m_filter = reading->tally && reading->tally->marks.wrong > 0 ? WrongLabels : AllHands;
        emit lookChanged();
    });
    show();
}

void FileModel::show()
{
    const FileTally* tally = m_reading && m_reading->tally ? &*m_reading->tally : nullptr;
    m_problem = m_reading && m_reading->problem         ? capitalized(m_reading->problem->toString()) + '.'
                : tally != nullptr && tally->hands == 0 ? Text::tr("No hand was found in it.")
                                                        : QString();
    m_alternatives.clear();
    for (const Alternative& alternative : m_reading ? m_reading->alternatives : QList<Alternative>())
        m_alternatives << alternative.text;
    m_warning.clear();
    for (const QString& warning : tally != nullptr ? tally->warnings : QStringList())
        m_warning += capitalized(warning) + ". ";
    if (tally != nullptr)
        m_warning = (m_warning + tally->passedOver()).trimmed();
    m_summary = tally != nullptr ? tally->summary() : QString();
    m_form = tally != nullptr ? Text::tr("Read as %1.").arg(tally->layout.describe()) : QString();
    m_errors = tally != nullptr ? tally->errors.lines(true) : QStringList();
    m_labelled = tally != nullptr && !tally->byColumn.empty();
    m_verdict.clear();
    m_sizes.clear();
    showHands();
    if (tally == nullptr || m_size < 0 || m_size >= std::ssize(tally->bySize)) {
        m_table.clear();
        m_labels.clear();
        m_columns.clear();
        return emit changed();
    }
    const RuleSet& ruleSet = m_readWith->ruleSet();
    for (const auto& [size, tables] : tally->bySize)
        m_sizes << sizeText(ruleSet.deck, size);
    const FileTally::Tables& both = std::next(tally->bySize.begin(), m_size)->second;
    BarChart bars = barsOf(ruleSet, both.observed,
                           std::max(both.exact.shownRows(), both.observed.shownRows()), &both.exact);
    bars.logarithmic = m_tables.logarithmic;
    for (qsizetype row = 0; row < bars.bars.size(); ++row)
        bars.bars[row].lit = m_filter == firstRowFilter() + row;
    m_table.set([&](Reader reader) { return observedGrid(ruleSet, both.observed, both.exact, reader); }, bars,
                m_tables.isCovered());
    m_labels.set([&](Reader) { return tally->labelGrid(ruleSet); }, {}, m_tables.isCovered());
    if (tally->byColumn.size() > 1)
        m_columns.set([&](Reader) { return tally->columnGrid(); }, {}, m_tables.isCovered());
    else
        m_columns.clear();
    m_verdict = m_tables.isCovered() ? QString() : m_reading->verdicts[m_size];
    emit changed();
}

bool FileModel::passesFilter(const Listed& entry) const
{
    if (m_filter >= firstRowFilter())
        return m_filter - firstRowFilter() == entry.category;
    return m_filter == AllHands || entry.mark == (m_filter == WrongLabels ? Mark::Wrong : Mark::Unanswered);
}

void FileModel::listRow(int row)
{
    m_filter = firstRowFilter() + row;
    emit lookChanged();
}

void FileModel::showHands()
{
    m_filters = {Text::tr("All hands")};
    if (m_labelled)
        m_filters << Text::tr("Wrong labels") << Text::tr("Without a label");
    m_shown.clear();
    QList<FileHandItem> rows;
    if (m_reading) {
        const RuleSet& ruleSet = m_readWith->ruleSet();
        for (int row = 0; row < ruleSet.rowCount(); ++row)
            m_filters << ruleSet.nameOf(ruleSet.categoryAt(row));
        for (const Listed& entry : m_reading->listed) {
            if (rows.size() == mostListed || !passesFilter(entry))
                continue;
            m_shown.push_back(entry);
            rows << FileHandItem{formatCount(entry.row.line),
                                 printable(entry.row.note),
                                 labelOf(entry.row.hand),
                                 ruleSet.nameOf(ruleSet.categoryAt(entry.category)),
                                 columnOf(entry),
                                 printable(entry.label.text),
                                 entry.mark == Mark::Wrong,
                                 plainCardRows(entry.row.hand)};
        }
    }
    m_noted = std::ranges::any_of(m_shown, [](const Listed& entry) { return !entry.row.note.isEmpty(); });
    m_listNote = rows.size() == mostListed ? Text::tr("the first %1").arg(formatCount(mostListed))
                 : rows.isEmpty()          ? Text::tr("none")
                                           : QString();
    m_hands.set(rows);
    m_marks.set([this](Reader reader) { return marksGrid(reader); }, {}, false);
}

QString FileModel::columnOf(const Listed& entry) const
{
    const std::optional<FileTally>& tally = m_reading->tally;
    if (!tally || tally->byColumn.size() < 2 || entry.label.column == RowLabel::beside)
        return {};
    const QString heading = printable(tally->layout.columns.value(entry.label.column).heading);
    return heading.isEmpty() ? Text::tr("Column %1").arg(entry.label.column + 1) : heading;
}

Grid FileModel::marksGrid(Reader reader) const
{
    const bool people = reader == Reader::People;
    Grid grid{{people ? QStringList{Text::tr("Line"), Text::tr("Note"), Text::tr("Hand"),
                                    Text::tr("Category"), Text::tr("Label"), Text::tr("Mark")}
                      : QStringList{"line", "note", "hand", "category", "label", "right"}},
              6};
    const QStringList marks = people ? QStringList{"✓", "✗"} : QStringList{"1", "0"};
    const bool severalColumns = m_reading && m_reading->tally && m_reading->tally->byColumn.size() > 1;
    if (severalColumns)
        grid.rows[0] << (people ? Text::tr("Column") : "column");
    for (const Listed& entry : m_shown) {
        const HandRow& row = entry.row;
        grid.rows << QStringList{QString::number(row.line),
                                 row.note,
                                 people ? labelOf(row.hand) : textOf(row.hand),
                                 nameOfRow(m_readWith->ruleSet(), entry.category, reader),
                                 entry.label.text,
                                 marks.value(static_cast<int>(entry.mark))};
        if (severalColumns)
            grid.rows.last() << columnOf(entry);
    }
    return grid;
}

void FileModel::openHand(int index)
{
    if (index >= 0 && index < std::ssize(m_shown))
        m_tables.openOnBuildPage(m_shown[index].row.hand);
}

} // namespace handlab
