<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Machine-translated. The texts of resources/rules and resources/lessons; a test checks that none is missing. -->
<TS version="2.1" language="it">
<context>
    <name>Resources</name>
    <message>
        <source>Deuces wild</source>
        <translation>Due matti</translation>
    </message>
    <message>
        <source>Five of a Kind</source>
        <translation>Cinque uguali</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinque</translation>
    </message>
    <message>
        <source>Five of a kind, {ranks1}</source>
        <translation>Cinque uguali: {ranks1}</translation>
    </message>
    <message>
        <source>Straight Flush</source>
        <translation>Scala colore</translation>
    </message>
    <message>
        <source>str. fl.</source>
        <translation>sc. col.</translation>
    </message>
    <message>
        <source>Straight flush in {suit}, {lowest} to {rank1}</source>
        <translation>Scala colore di {suit}, da {lowest} a {rank1}</translation>
    </message>
    <message>
        <source>Royal Flush</source>
        <translation>Scala reale</translation>
    </message>
    <message>
        <source>Royal flush in {suit}</source>
        <translation>Scala reale di {suit}</translation>
    </message>
    <message>
        <source>Four of a Kind</source>
        <translation>Poker</translation>
    </message>
    <message>
        <source>four</source>
        <translation>poker</translation>
    </message>
    <message>
        <source>Four of a kind, {ranks1}</source>
        <translation>Poker di {ranks1}</translation>
    </message>
    <message>
        <source>Full House</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>full</source>
        <translation>full</translation>
    </message>
    <message>
        <source>Full house, {ranks1} full of {ranks2}</source>
        <translation>Full di {ranks1} e {ranks2}</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Colore</translation>
    </message>
    <message>
        <source>flush</source>
        <translation>colore</translation>
    </message>
    <message>
        <source>Flush in {suit}, {rank1} high</source>
        <translation>Colore di {suit}, con {rank1} in testa</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Scala</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>scala</translation>
    </message>
    <message>
        <source>Straight, {lowest} to {rank1}</source>
        <translation>Scala, da {lowest} a {rank1}</translation>
    </message>
    <message>
        <source>Three of a Kind</source>
        <translation>Tris</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tris</translation>
    </message>
    <message>
        <source>Three of a kind, {ranks1}</source>
        <translation>Tris di {ranks1}</translation>
    </message>
    <message>
        <source>Two Pair</source>
        <translation>Doppia coppia</translation>
    </message>
    <message>
        <source>2 pair</source>
        <translation>doppia</translation>
    </message>
    <message>
        <source>Two pair, {ranks1} and {ranks2}</source>
        <translation>Doppia coppia, {ranks1} e {ranks2}</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Coppia</translation>
    </message>
    <message>
        <source>pair</source>
        <translation>coppia</translation>
    </message>
    <message>
        <source>Pair of {ranks1}</source>
        <translation>Coppia di {ranks1}</translation>
    </message>
    <message>
        <source>High Card</source>
        <translation>Carta alta</translation>
    </message>
    <message>
        <source>high</source>
        <translation>alta</translation>
    </message>
    <message>
        <source>{rank1} high</source>
        <translation>Carta alta: {rank1}</translation>
    </message>
    <message>
        <source>One joker</source>
        <translation>Un jolly</translation>
    </message>
    <message>
        <source>Poker dice</source>
        <translation>Dadi da poker</translation>
    </message>
    <message>
        <source>Short deck</source>
        <translation>Mazzo corto</translation>
    </message>
    <message>
        <source>Simple exercise</source>
        <translation>Esercizio semplice</translation>
    </message>
    <message>
        <source>Standard poker</source>
        <translation>Poker classico</translation>
    </message>
    <message>
        <source>Yahtzee</source>
        <translation>Yahtzee</translation>
    </message>
    <message>
        <source>Large Straight</source>
        <translation>Scala grande</translation>
    </message>
    <message>
        <source>large</source>
        <translation>grande</translation>
    </message>
    <message>
        <source>Large straight, {lowest} to {rank1}</source>
        <translation>Scala grande, da {lowest} a {rank1}</translation>
    </message>
    <message>
        <source>Small Straight</source>
        <translation>Scala piccola</translation>
    </message>
    <message>
        <source>small</source>
        <translation>piccola</translation>
    </message>
    <message>
        <source>Small straight, {lowest} to {rank1}</source>
        <translation>Scala piccola, da {lowest} a {rank1}</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>chance</source>
        <translation>chance</translation>
    </message>
    <message>
        <source>From cards to category</source>
        <translation>Dalle carte alla categoria</translation>
    </message>
    <message>
        <source>You see it at once</source>
        <translation>Tu lo vedi subito</translation>
    </message>
    <message>
        <source>You can name this hand at a glance. A program cannot glance. What could it count instead?</source>
        <translation>Tu riconosci questa mano a colpo d'occhio. Un programma non può. Che cosa potrebbe contare, invece?</translation>
    </message>
    <message>
        <source>Count each rank</source>
        <translation>Conta ogni valore</translation>
    </message>
    <message>
        <source>Each card drops one block into the column of its rank. That is the frequency table. Order and suits are gone.</source>
        <translation>Ogni carta lascia cadere un blocco nella colonna del suo valore. È la tabella delle frequenze. Ordine e semi sono spariti.</translation>
    </message>
    <message>
        <source>Another hand, the same shape</source>
        <translation>Un'altra mano, la stessa forma</translation>
    </message>
    <message>
        <source>Other ranks, so another frequency table. Yet something is the same as before. What?</source>
        <translation>Altri valori, quindi un'altra tabella delle frequenze. Eppure qualcosa è come prima. Che cosa?</translation>
    </message>
    <message>
        <source>Count the counts</source>
        <translation>Conta i conteggi</translation>
    </message>
    <message>
        <source>One rank is held once and two are held twice: that is the histogram. All {{count: is("Two Pair")}} hands of two pair have this very one.</source>
        <translation>Un valore compare una volta e due compaiono due volte: è l'istogramma. Tutte le {{count: is("Two Pair")}} doppie coppie hanno proprio questo.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Tocca a te</translation>
    </message>
    <message>
        <source>Work out the frequency table, then the histogram, then the category.</source>
        <translation>Trova la tabella delle frequenze, poi l'istogramma, poi la categoria.</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Il programma</translation>
    </message>
    <message>
        <source>Two short loops and a chain of questions. Step through it.</source>
        <translation>Due brevi cicli e una catena di domande. Seguilo passo per passo.</translation>
    </message>
    <message>
        <source>What the histogram cannot see</source>
        <translation>Ciò che l'istogramma non vede</translation>
    </message>
    <message>
        <source>Five different ranks have the same histogram as a worthless hand. Flushes and straights need a test of their own.</source>
        <translation>Cinque valori diversi hanno lo stesso istogramma di una mano che non vale nulla. Colori e scale richiedono un test a parte.</translation>
    </message>
    <message>
        <source>Seven cards</source>
        <translation>Sette carte</translation>
    </message>
    <message>
        <source>Only the best five play. Three pairs are in the histogram; which two count, and which card is the fifth?</source>
        <translation>Giocano solo le cinque migliori. Nell'istogramma ci sono tre coppie: quali due contano, e qual è la quinta carta?</translation>
    </message>
    <message>
        <source>Why the order of rules matters</source>
        <translation>Perché l'ordine delle regole conta</translation>
    </message>
    <message>
        <source>Pair above Full House</source>
        <translation>Coppia sopra Full</translation>
    </message>
    <message>
        <source>A well-known solution</source>
        <translation>Una soluzione nota</translation>
    </message>
    <message>
        <source>More than one rule holds</source>
        <translation>Vale più di una regola</translation>
    </message>
    <message>
        <source>This hand has a three and it has a pair, so several rules are true. The first one in the list gives the answer.</source>
        <translation>Questa mano ha un tris e ha una coppia, quindi più regole sono vere. La prima dell'elenco dà la risposta.</translation>
    </message>
    <message>
        <source>A chain</source>
        <translation>Una catena</translation>
    </message>
    <message>
        <source>Each rule either answers or passes the hand on. Later rules never see it.</source>
        <translation>Ogni regola risponde o passa la mano. Le regole successive non la vedono mai.</translation>
    </message>
    <message>
        <source>Move one rule up</source>
        <translation>Sposta in su una regola</translation>
    </message>
    <message>
        <source>The same cards and the same conditions, but Pair now stands above Full House. What is the hand called?</source>
        <translation>Stesse carte e stesse condizioni, ma ora Coppia sta sopra Full. Come si chiama la mano?</translation>
    </message>
    <message>
        <source>A rule that never fires</source>
        <translation>Una regola che non scatta mai</translation>
    </message>
    <message>
        <source>All {{count: histogram[3] == 1 and histogram[2] == 1}} full houses are taken by Pair. Drag Pair back down, and watch the check.</source>
        <translation>Tutti i {{count: histogram[3] == 1 and histogram[2] == 1}} full sono presi da Coppia. Trascina di nuovo Coppia in giù e osserva la verifica.</translation>
    </message>
    <message>
        <source>A quieter bug</source>
        <translation>Un errore più discreto</translation>
    </message>
    <message>
        <source>This rule set looks right, and passes nearly every test. What does it call the best hand in poker?</source>
        <translation>Questo regolamento sembra giusto e supera quasi ogni test. Come chiama la mano migliore del poker?</translation>
    </message>
    <message>
        <source>Slot 0 is always 0</source>
        <translation>La cella 0 vale sempre 0</translation>
    </message>
    <message>
        <source>The first rule asks for histogram[0] == 5, but no rank in a hand is held zero times. Its author meant slot 1.</source>
        <translation>La prima regola chiede histogram[0] == 5, ma nessun valore di una mano compare zero volte. Chi l'ha scritta intendeva la cella 1.</translation>
    </message>
    <message>
        <source>Why testing missed it</source>
        <translation>Perché i test non l'hanno visto</translation>
    </message>
    <message>
        <source>Only {{count: straight and flush}} hands show the bug: {{odds: straight and flush}}. Random tests will hardly find it; checking every hand does.</source>
        <translation>Solo {{count: straight and flush}} mani mostrano l'errore: {{odds: straight and flush}}. I test casuali difficilmente lo trovano; verificare ogni mano sì.</translation>
    </message>
    <message>
        <source>Poker hands with regular expressions</source>
        <translation>Mani di poker con le espressioni regolari</translation>
    </message>
    <message>
        <source>A hand is a string</source>
        <translation>Una mano è una stringa</translation>
    </message>
    <message>
        <source>Sort the cards and strip the suits. Equal ranks now stand side by side.</source>
        <translation>Ordina le carte e togli i semi. Ora i valori uguali stanno vicini.</translation>
    </message>
    <message>
        <source>Back-references</source>
        <translation>Riferimenti all'indietro</translation>
    </message>
    <message>
        <source>(.) keeps any letter, and \1 asks for the same letter again. Three more of it make four of a kind.</source>
        <translation>(.) conserva una lettera qualsiasi, e \1 chiede di nuovo la stessa. Altre tre uguali fanno un poker.</translation>
    </message>
    <message>
        <source>The first match wins</source>
        <translation>Vince il primo che corrisponde</translation>
    </message>
    <message>
        <source>A four is also a three, and a pair. The patterns must be tried from the strongest down.</source>
        <translation>Un poker è anche un tris, e una coppia. Gli schemi vanno provati dal più forte in giù.</translation>
    </message>
    <message>
        <source>Two groups</source>
        <translation>Due gruppi</translation>
    </message>
    <message>
        <source>A full house needs two different letters, and the three may come first or second. Hence the two branches.</source>
        <translation>Un full richiede due lettere diverse, e il tris può venire prima o dopo. Da qui i due rami.</translation>
    </message>
    <message>
        <source>Without sorting</source>
        <translation>Senza ordinare</translation>
    </message>
    <message>
        <source>Let .* skip whatever lies between the repeats, and the cards can stay in any order.</source>
        <translation>Lascia che .* salti ciò che sta tra le ripetizioni, e le carte possono restare in qualsiasi ordine.</translation>
    </message>
    <message>
        <source>Runs must be spelled out</source>
        <translation>Le sequenze vanno elencate</translation>
    </message>
    <message>
        <source>A pattern cannot count upwards, so it lists each run. The last one has the ace low.</source>
        <translation>Uno schema non sa contare, quindi elenca ogni sequenza. L'ultima ha l'asso basso.</translation>
    </message>
    <message>
        <source>A tempting mistake</source>
        <translation>Un errore allettante</translation>
    </message>
    <message>
        <source>This pattern for four of a kind is anchored at the very start. It is checked on all {{count: 1}} hands: which ones does it miss?</source>
        <translation>Questo schema per il poker è ancorato proprio all'inizio. È verificato su tutte le {{count: 1}} mani: quali gli sfuggono?</translation>
    </message>
    <message>
        <source>Counting hands: two pair or three of a kind?</source>
        <translation>Contare le mani: doppia coppia o tris?</translation>
    </message>
    <message>
        <source>Place your bets</source>
        <translation>Fate il vostro gioco</translation>
    </message>
    <message>
        <source>Which is commoner, two pair or three of a kind? Vote before you count.</source>
        <translation>È più comune la doppia coppia o il tris? Votate prima di contare.</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>Tutte le mani</translation>
    </message>
    <message>
        <source>Five cards out of 52, in no order, make {{count: 1}} hands. Each is as likely as any other, so a chance is a count.</source>
        <translation>Cinque carte su 52, senza ordine, fanno {{count: 1}} mani. Sono tutte ugualmente probabili, quindi una probabilità è un conteggio.</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Tris</translation>
    </message>
    <message>
        <source>Choose the rank, its suits, then the two other cards. Each choice multiplies: {{count: is("Three of a Kind")}} hands.</source>
        <translation>Scegli il valore, i suoi semi, poi le altre due carte. Ogni scelta moltiplica: {{count: is("Three of a Kind")}} mani.</translation>
    </message>
    <message>
        <source>Two pair</source>
        <translation>Doppia coppia</translation>
    </message>
    <message>
        <source>The two ranks are chosen together, as C(13,2), because neither comes first: {{count: is("Two Pair")}} hands. Two pair is the commoner.</source>
        <translation>I due valori si scelgono insieme, come C(13,2), perché nessuno viene prima: {{count: is("Two Pair")}} mani. La doppia coppia è più comune.</translation>
    </message>
    <message>
        <source>When order does matter</source>
        <translation>Quando l'ordine conta</translation>
    </message>
    <message>
        <source>In a full house the two ranks play different parts, so here 13·12 is right.</source>
        <translation>In un full i due valori hanno ruoli diversi, quindi qui 13·12 è giusto.</translation>
    </message>
    <message>
        <source>Rarer is stronger</source>
        <translation>Più raro è più forte</translation>
    </message>
    <message>
        <source>On a logarithmic axis the bars make a staircase. Poker's ranking is the order of rarity.</source>
        <translation>Su un asse logaritmico le barre formano una scalinata. La classifica del poker è l'ordine di rarità.</translation>
    </message>
    <message>
        <source>Does that last?</source>
        <translation>Resta vero?</translation>
    </message>
    <message>
        <source>With seven cards, look at the bottom: high card becomes rarer than a pair, and even than two pair.</source>
        <translation>Con sette carte, guarda in fondo: la carta alta diventa più rara della coppia, e perfino della doppia coppia.</translation>
    </message>
    <message>
        <source>Conditional probability: the second ace</source>
        <translation>Probabilità condizionata: il secondo asso</translation>
    </message>
    <message>
        <source>At least one ace</source>
        <translation>Almeno un asso</translation>
    </message>
    <message>
        <source>How often does a hand of five hold at least one ace?</source>
        <translation>Quanto spesso una mano di cinque contiene almeno un asso?</translation>
    </message>
    <message>
        <source>At least two</source>
        <translation>Almeno due</translation>
    </message>
    <message>
        <source>Two or more aces are much rarer: {{percent: freq[A] &gt;= 2}} of all hands.</source>
        <translation>Due o più assi sono molto più rari: il {{percent: freq[A] &gt;= 2}} di tutte le mani.</translation>
    </message>
    <message>
        <source>“I have an ace”</source>
        <translation>“Ho un asso”</translation>
    </message>
    <message>
        <source>Now only the {{count: freq[A] &gt;= 1}} hands with an ace are possible. What share of those has a second one?</source>
        <translation>Ora sono possibili solo le {{count: freq[A] &gt;= 1}} mani con un asso. Quale parte di esse ne ha un secondo?</translation>
    </message>
    <message>
        <source>“I have the ace of spades”</source>
        <translation>“Ho l'asso di picche”</translation>
    </message>
    <message>
        <source>She names the suit. Surely that changes nothing. Or does it?</source>
        <translation>Nomina il seme. Di certo non cambia nulla. Oppure sì?</translation>
    </message>
    <message>
        <source>Why it grows</source>
        <translation>Perché cresce</translation>
    </message>
    <message>
        <source>Naming the ace keeps a quarter of the hands with one ace, but half of those with two. So {{percent: freq[A] &gt;= 2 if freq[A] &gt;= 1}} nearly doubles.</source>
        <translation>Nominare l'asso conserva un quarto delle mani con un asso, ma metà di quelle con due. Così il {{percent: freq[A] &gt;= 2 if freq[A] &gt;= 1}} quasi raddoppia.</translation>
    </message>
    <message>
        <source>The smallest case</source>
        <translation>Il caso più piccolo</translation>
    </message>
    <message>
        <source>With two cards you can check it by hand: {{fraction: freq[A] &gt;= 2 if freq[A] &gt;= 1}} given some ace, against 3 of the 51 other cards given the ace of spades.</source>
        <translation>Con due carte puoi verificarlo a mano: {{fraction: freq[A] &gt;= 2 if freq[A] &gt;= 1}} dato un asso qualsiasi, contro 3 delle altre 51 carte dato l'asso di picche.</translation>
    </message>
    <message>
        <source>Turn it round</source>
        <translation>Al contrario</translation>
    </message>
    <message>
        <source>Every full house contains a pair, but only {{percent: is("Full House") if contains("Pair")}} of the hands with a pair are full houses. “A if B” is not “B if A”.</source>
        <translation>Ogni full contiene una coppia, ma solo lo {{percent: is("Full House") if contains("Pair")}} delle mani con una coppia è un full. “A se B” non è “B se A”.</translation>
    </message>
    <message>
        <source>Simulation and the law of large numbers</source>
        <translation>Simulazione e legge dei grandi numeri</translation>
    </message>
    <message>
        <source>One deal</source>
        <translation>Una mano</translation>
    </message>
    <message>
        <source>One hand says nothing about chances. Deal a few more, one at a time.</source>
        <translation>Una mano non dice nulla sulle probabilità. Danne qualche altra, una alla volta.</translation>
    </message>
    <message>
        <source>A hundred</source>
        <translation>Cento</translation>
    </message>
    <message>
        <source>The bars are near their marks, but not on them. The exact share of Pair is {{percent: is("Pair")}}.</source>
        <translation>Le barre sono vicine alle loro tacche, ma non sopra. La quota esatta di Coppia è {{percent: is("Pair")}}.</translation>
    </message>
    <message>
        <source>Another hundred</source>
        <translation>Altre cento</translation>
    </message>
    <message>
        <source>Another seed, another result. Neither is wrong: this is how much a hundred deals vary.</source>
        <translation>Un altro seme, un altro risultato. Nessuno è sbagliato: cento mani variano così tanto.</translation>
    </message>
    <message>
        <source>Ten thousand</source>
        <translation>Diecimila</translation>
    </message>
    <message>
        <source>A hundred times the deals make the band only ten times narrower. The error shrinks with the square root.</source>
        <translation>Cento volte le mani rendono la banda solo dieci volte più stretta. L'errore cala con la radice quadrata.</translation>
    </message>
    <message>
        <source>A million</source>
        <translation>Un milione</translation>
    </message>
    <message>
        <source>The share settles. Early luck is not made up for; it is outweighed.</source>
        <translation>La quota si assesta. La fortuna iniziale non viene compensata: viene sommersa.</translation>
    </message>
    <message>
        <source>Rare things need more</source>
        <translation>Le cose rare richiedono di più</translation>
    </message>
    <message>
        <source>A straight flush comes {{odds: is("Straight Flush")}}. After a million deals its share is still rough. Press Run.</source>
        <translation>Una scala colore esce {{odds: is("Straight Flush")}}. Dopo un milione di mani la sua quota è ancora incerta. Premi Avvia.</translation>
    </message>
    <message>
        <source>Is the dealing fair?</source>
        <translation>La distribuzione è onesta?</translation>
    </message>
    <message>
        <source>The test adds up how far all rows stray, and p is how often fair dealing strays as far. Even fair dealing gives p below 0.05 for one seed in twenty: try some.</source>
        <translation>Il test somma gli scostamenti di tutte le righe, e p dice quanto spesso il caso si scosta altrettanto. Anche una distribuzione onesta dà p sotto 0,05 per un seme su venti: provane alcuni.</translation>
    </message>
    <message>
        <source>Wild cards break the ranking</source>
        <translation>Le matte rompono la classifica</translation>
    </message>
    <message>
        <source>One joker, Two Pair higher</source>
        <translation>Un jolly, Doppia coppia più in alto</translation>
    </message>
    <message>
        <source>Add a joker</source>
        <translation>Aggiungi un jolly</translation>
    </message>
    <message>
        <source>It stands for whichever card is best. What will it be here?</source>
        <translation>Vale come la carta migliore possibile. Che cosa sarà qui?</translation>
    </message>
    <message>
        <source>It had a choice</source>
        <translation>Poteva scegliere</translation>
    </message>
    <message>
        <source>As a king it would make two pair. It becomes a nine only because three of a kind ranks higher.</source>
        <translation>Come re farebbe doppia coppia. Diventa un nove solo perché il tris vale di più.</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>Conta di nuovo</translation>
    </message>
    <message>
        <source>Three of a kind now has {{count: is("Three of a Kind")}} hands and two pair {{count: is("Two Pair")}}. The stronger hand is the commoner one.</source>
        <translation>Ora il tris ha {{count: is("Three of a Kind")}} mani e la doppia coppia {{count: is("Two Pair")}}. La mano più forte è la più comune.</translation>
    </message>
    <message>
        <source>So swap them</source>
        <translation>Allora scambiale</translation>
    </message>
    <message>
        <source>Two Pair now ranks higher. What does the joker do with the same cards?</source>
        <translation>Ora Doppia coppia vale di più. Che cosa fa il jolly con le stesse carte?</translation>
    </message>
    <message>
        <source>It is worse</source>
        <translation>È peggio</translation>
    </message>
    <message>
        <source>Two pair jumps to {{count: is("Two Pair")}} hands, and three of a kind falls to {{count: is("Three of a Kind")}}.</source>
        <translation>La doppia coppia sale a {{count: is("Two Pair")}} mani, e il tris scende a {{count: is("Three of a Kind")}}.</translation>
    </message>
    <message>
        <source>No order works</source>
        <translation>Nessun ordine funziona</translation>
    </message>
    <message>
        <source>The {{count: wilds == 1 and histogram[2] == 1}} hands with a pair and the joker go to whichever is ranked higher, and make it the commoner. Try “Sort by rarity”.</source>
        <translation>Le {{count: wilds == 1 and histogram[2] == 1}} mani con una coppia e il jolly vanno a quella che vale di più, e la rendono più comune. Prova “Ordina per rarità”.</translation>
    </message>
    <message>
        <source>Four wild cards</source>
        <translation>Quattro matte</translation>
    </message>
    <message>
        <source>With deuces wild, even high card is rarer than a pair.</source>
        <translation>Con i due matti, perfino la carta alta è più rara della coppia.</translation>
    </message>
    <message>
        <source>The same histogram with dice</source>
        <translation>Lo stesso istogramma con i dadi</translation>
    </message>
    <message>
        <source>No cards at all</source>
        <translation>Niente carte</translation>
    </message>
    <message>
        <source>Five dice. Which parts of the card program still work?</source>
        <translation>Cinque dadi. Quali parti del programma delle carte funzionano ancora?</translation>
    </message>
    <message>
        <source>The same program</source>
        <translation>Lo stesso programma</translation>
    </message>
    <message>
        <source>Count each face, then count the counts. Not a line has changed but the size of the table.</source>
        <translation>Conta ogni faccia, poi conta i conteggi. Non è cambiata una riga, salvo la dimensione della tabella.</translation>
    </message>
    <message>
        <source>A new column</source>
        <translation>Una nuova colonna</translation>
    </message>
    <message>
        <source>A face can come again and again, so five of a kind is possible, in {{count: is("Five of a Kind")}} rolls.</source>
        <translation>Una faccia può uscire più e più volte, quindi cinque uguali è possibile, in {{count: is("Five of a Kind")}} lanci.</translation>
    </message>
    <message>
        <source>Counting rolls</source>
        <translation>Contare i lanci</translation>
    </message>
    <message>
        <source>There are {{count: 1}} rolls, in order. Which category is the commonest?</source>
        <translation>Ci sono {{count: 1}} lanci, in ordine. Qual è la categoria più comune?</translation>
    </message>
    <message>
        <source>Nothing is rare</source>
        <translation>Il niente è raro</translation>
    </message>
    <message>
        <source>Five different faces come only {{percent: max_freq == 1}} of the time. It is the birthday problem, with six days.</source>
        <translation>Cinque facce diverse escono solo il {{percent: max_freq == 1}} delle volte. È il problema del compleanno, con sei giorni.</translation>
    </message>
    <message>
        <source>Keep two, roll three</source>
        <translation>Tieni due, lancia tre</translation>
    </message>
    <message>
        <source>Hold the pair. The column “ends as” gives the exact chance of each result.</source>
        <translation>Tieni la coppia. La colonna “finisce così” dà la probabilità esatta di ogni risultato.</translation>
    </message>
    <message>
        <source>Other rules, same tables</source>
        <translation>Altre regole, stesse tabelle</translation>
    </message>
    <message>
        <source>Yahtzee reads the same two tables with other conditions.</source>
        <translation>Yahtzee legge le stesse due tabelle con altre condizioni.</translation>
    </message>
</context>
</TS>
