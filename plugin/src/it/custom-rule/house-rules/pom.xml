<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <!-- Only for its plugin versions, which are already downloaded. -->
  <parent>
    <groupId>dev.bricklint</groupId>
    <artifactId>bricklint-parent</artifactId>
    <version>@project.version@</version>
    <relativePath/>
  </parent>
  <groupId>com.example</groupId>
  <artifactId>house-rules</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>dev.bricklint</groupId>
      <artifactId>bricklint-engine</artifactId>
      <version>@project.version@</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
