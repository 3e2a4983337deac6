<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.handlab.Handlab</id>
  <name>Handlab</name>
  <summary>Build a poker hand and see how a program classifies it</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Click cards, and Handlab shows the frequency table of their ranks, the histogram of that table, and the first
      rule that holds. It counts exact chances for any situation, lets you change the rules and the deck, and has
      lessons, practice and worksheets for teaching programming and probability.
    </p>
  </description>
  <launchable type="desktop-id">handlab.desktop</launchable>
  <provides>
    <binary>handlab</binary>
    <binary>handlab-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
