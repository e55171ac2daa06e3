<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.papermatinee.PaperMatinee</id>
  <name>Paper Matinee</name>
  <summary>Cross a toy theatre to end the show</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A cardboard toy theatre has played the same show for ninety years. Tansy, a walk-on with one line, crosses the
      whole production to say it. A friend can join at any moment as the Understudy, a glove on a wire that steps
      into her foes and pulls the stage machinery.
    </p>
    <p>Play alone, at one screen or over the network, and build stages of your own in the editor.</p>
  </description>
  <launchable type="desktop-id">paper-matinee.desktop</launchable>
  <provides>
    <binary>matinee</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
